package tilerace.time;

import java.time.Instant;
import java.time.InstantSource;

/** The time that all nodes share, and the record of its breaks, so that nobody loses a turn to one. */
public interface ServiceClock extends InstantSource {
    Moment now();

    @Override
    default Instant instant() {
        return Instant.ofEpochMilli(now().millis());
    }

    /** For durations that this node measures for itself, and never stores. */
    long monotonic();

    /** The {@linkplain Moment#uptime uptime} that has been stored, so it can't include an outage yet to be noticed. */
    long uptime();

    /** Whether the timeline is known to hold every outage up to now. */
    boolean confirmed();

    /** Makes it so. Blocks on the database, and throws if that is failing. */
    void confirm();
}
