package tilerace.migration;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the operator how far the migration has come. */
final class Progress {
    private static final Logger LOG = LoggerFactory.getLogger(Migration.class);
    private static final long NANOS_BETWEEN_LINES = TimeUnit.SECONDS.toNanos(2);

    private final long startedAt = System.nanoTime();
    private long loggedAt = startedAt;
    private long rooms;
    private long roomsDone;
    private long commits;

    void begin(long roomsToCopy) {
        rooms = roomsToCopy;
        LOG.info(
                "Migrating {} rooms to storage format 2. If this is interrupted, the next start begins it again.",
                rooms);
    }

    void roomDone() {
        roomsDone++;
        logIfDue();
    }

    void commitDone() {
        commits++;
        logIfDue();
    }

    private void logIfDue() {
        if (System.nanoTime() - loggedAt >= NANOS_BETWEEN_LINES) {
            loggedAt = System.nanoTime();
            LOG.info("Migrated {} of {} rooms so far, with {} commits.", roomsDone, rooms, commits);
        }
    }

    /** Call once the result is on disk. */
    void end() {
        String seconds = String.format(Locale.ROOT, "%.1f", (System.nanoTime() - startedAt) / 1e9);
        LOG.info("Migrated {} rooms with {} commits in {} s.", roomsDone, commits, seconds);
    }
}
