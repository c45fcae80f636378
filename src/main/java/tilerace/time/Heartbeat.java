package tilerace.time;

/**
 * The last sign of life from any node.
 *
 * @param leader the node whose wall clock the service follows
 * @param ledAt the uptime of the leader's last beat
 */
public record Heartbeat(Moment moment, String leader, long ledAt) {
    /** What a new database holds. */
    public static final Heartbeat NONE = new Heartbeat(new Moment(0, Timeline.UNBROKEN), "", 0);
}
