package tilerace.time;

/**
 * The totals of every break in the service's time: steps of the wall clock, and outages. A room stores the timeline of
 * its last event, so the difference from the current one is what its clocks have to make up for.
 *
 * @param breaks how many there have been, which says which of two timelines is the later
 * @param stepped the sum of the steps, in milliseconds; a step back is negative
 * @param downtime the sum of the outages, in milliseconds
 * @param upAt the {@linkplain Moment#steady steady time} at which the last outage ended
 */
public record Timeline(long breaks, long stepped, long downtime, long upAt) {
    public static final Timeline UNBROKEN = new Timeline(0, 0, 0, 0);

    public Timeline afterStep(long millis) {
        return new Timeline(breaks + 1, stepped + millis, downtime, upAt);
    }

    public Timeline afterOutage(long from, long until) {
        return new Timeline(breaks + 1, stepped, downtime + until - from, until);
    }
}
