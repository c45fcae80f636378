package tilerace.time;

/**
 * A reading of the service's clock.
 *
 * @param steady the time as it would be if the wall clock had never been stepped
 */
public record Moment(long steady, Timeline timeline) {
    /** The time since 1970, as rooms store it and clients are told it. */
    public long millis() {
        return steady + timeline.stepped();
    }

    /** A time that advances only while the service is up. */
    public long uptime() {
        return steady - timeline.downtime();
    }

    /** The same moment for a room, which may have heard of a break from another node before this node has. */
    public Moment on(Timeline known) {
        return known.breaks() > timeline.breaks() ? new Moment(steady, known) : this;
    }
}
