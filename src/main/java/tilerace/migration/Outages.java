package tilerace.migration;

import java.util.List;
import tilerace.time.Timeline;

/** The times at which the first release was down. It stored those, and no timeline with its rooms. */
record Outages(List<Outage> all) {

    record Outage(long downAt, long upAt) {}

    /**
     * The timeline of an event of the first release. The service's own timeline began at zero after the last of these
     * outages, so a room is still owed those that came after its event.
     */
    Timeline timelineAt(long millis) {
        long owed = all.stream()
                .mapToLong(outage -> Math.max(0, outage.upAt() - Math.max(outage.downAt(), millis)))
                .sum();
        return new Timeline(0, 0, -owed, 0);
    }
}
