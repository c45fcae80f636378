package tilerace.room.live;

import java.time.Duration;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tilerace.room.Room;
import tilerace.time.Timeline;

/** Unloads, snapshots and expires rooms, to bound memory and loading time. Call {@link #run} about once a second; it blocks. */
public final class RoomMaintenance {
    /** A room with somebody in it has its visit stored at least this often. */
    public static final Duration VISIT_INTERVAL = Duration.ofSeconds(30);

    private static final Logger LOG = LoggerFactory.getLogger(RoomMaintenance.class);
    // A club holds records, a teacher's room holds reports, and a group may come back after a long holiday.
    public static final Duration LONG_RETENTION = Duration.ofDays(400);
    private static final int COMMITS_PER_SNAPSHOT = 256;
    // Rooms that began together are due together, and every move waits while snapshots are written.
    private static final int SNAPSHOTS_PER_RUN = 50;

    private final RoomManager manager;
    private final RoomServices services;
    private final Duration idle;
    private final Duration retention;
    private final int mostRooms;
    private Timeline timeline = Timeline.UNBROKEN;

    /** When one room was last used, and how much of that is stored. */
    static final class Usage {
        private volatile long usedAt;
        private volatile long visitedAt;
        private long visitStoredAt;
        private long rankStored;
        private long snapshotPosition;
        // Each room has its own moment in the interval, or rooms that began together would be written together.
        private final int phase = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

        boolean isDue(long now, long interval) {
            return visitStoredAt == 0 || (now + phase) / interval > (visitStoredAt + phase) / interval;
        }

        void entered(long now, boolean visit) {
            if (visit) {
                visitedAt = now;
            }
            if (visit || usedAt == 0) {
                usedAt = now;
            }
        }
    }

    /**
     * @param idle how long a room that nobody is in stays in memory
     * @param retention how much uptime it stays in the database for
     * @param mostRooms how many rooms may be in memory
     */
    public RoomMaintenance(
            RoomManager manager, RoomServices services, Duration idle, Duration retention, int mostRooms) {
        this.manager = manager;
        this.services = services;
        this.idle = idle;
        this.retention = retention;
        this.mostRooms = mostRooms;
        manager.limitRooms(mostRooms);
    }

    public void run() {
        long now = services.clock().monotonic();
        List<LiveRoom> rooms = manager.live().stream()
                .filter(room -> room.replica().loaded().isPresent())
                .toList();
        announceBreak(rooms);
        for (LiveRoom room : rooms) {
            String code = room.replica().room().code();
            if (services.presence().anyoneHere(code)) {
                room.usage().entered(now, true);
            } else if (isIdle(room)) {
                manager.unload(code, this::isIdle);
            }
        }
        makeSpace(rooms);

        storeVisits(rooms, now);
        keepSnapshots(rooms);
        expire();
    }

    /** Timers run on the monotonic clock and stay right, but the times that clients were told do not. */
    private void announceBreak(List<LiveRoom> rooms) {
        Timeline current = services.clock().now().timeline();
        if (!current.equals(timeline)) {
            timeline = current;
            rooms.forEach(room -> room.inBackground(room::meetDeadlines));
        }
    }

    /** Retention is counted in uptime, so neither a wrong clock nor a long outage can delete a room. */
    private void expire() {
        long uptime = services.clock().uptime();
        long before = uptime - retention.toMillis();
        long longLivedBefore = Math.min(before, uptime - LONG_RETENTION.toMillis());
        List<String> expired = services.journal().expire(Math.max(1, before), Math.max(1, longLivedBefore));
        expired.forEach(code -> manager.unload(code, room -> true));
        if (!expired.isEmpty()) {
            LOG.info("Rooms deleted, on request or after room-retention: {}", expired.size());
        }
    }

    private boolean isIdle(LiveRoom room) {
        return services.clock().monotonic() - room.usage().usedAt > idle.toMillis() && isEmpty(room);
    }

    /** Empty rooms leave early when memory is nearly full, so that only rooms with people in them can fill it. */
    private void makeSpace(List<LiveRoom> rooms) {
        long excessRooms = rooms.size() - mostRooms * 3L / 4;
        long excessBytes = services.memory().excess();
        if (excessRooms <= 0 && excessBytes <= 0) {
            return;
        }
        Iterator<String> oldestFirst = rooms.stream()
                .filter(this::isEmpty)
                .map(room -> Map.entry(room.replica().room().code(), room.usage().usedAt))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .iterator();
        while (oldestFirst.hasNext() && (excessRooms > 0 || excessBytes > 0)) {
            String code = oldestFirst.next();
            excessRooms--;
            excessBytes -= manager.bytesOf(code);
            manager.unload(code, this::isEmpty);
        }
    }

    private boolean isEmpty(LiveRoom room) {
        return !services.presence().anyoneHere(room.replica().room().code());
    }

    private void storeVisits(List<LiveRoom> rooms, long now) {
        long interval = Math.min(VISIT_INTERVAL.toMillis(), retention.toMillis() / 4);
        List<LiveRoom> due = rooms.stream()
                .filter(room -> room.usage().visitedAt > room.usage().visitStoredAt
                        && (room.usage().isDue(now, interval) || hasMovedOnTheList(room)))
                .toList();
        List<Room> states = states(due);
        services.journal().visited(states, services.clock().uptime());
        for (int index = 0; index < due.size(); index++) {
            due.get(index).usage().visitStoredAt = now;
            due.get(index).usage().rankStored = Journal.listingRank(states.get(index));
        }
    }

    private static boolean hasMovedOnTheList(LiveRoom room) {
        return Journal.listingRank(room.replica().room()) != room.usage().rankStored;
    }

    private void keepSnapshots(List<LiveRoom> rooms) {
        List<LiveRoom> due = rooms.stream()
                .map(room -> Map.entry(room, room.replica().room().position() - room.usage().snapshotPosition))
                .filter(behind -> behind.getValue() >= COMMITS_PER_SNAPSHOT)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(SNAPSHOTS_PER_RUN)
                .map(Map.Entry::getKey)
                .toList();
        List<Room> states = states(due);
        services.journal().keep(states);
        for (int index = 0; index < due.size(); index++) {
            due.get(index).usage().snapshotPosition = states.get(index).position();
        }
    }

    private static List<Room> states(List<LiveRoom> rooms) {
        return rooms.stream().map(room -> room.replica().room()).toList();
    }
}
