package tilerace.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Where each room's latest commits are in SQLite's table, until its index says so. Safe from any thread. */
final class UnindexedCommits {
    // The room that has waited longest comes first.
    private final Map<String, Waiting> rooms = new LinkedHashMap<>();
    private int size;

    /** A room's consecutive commits, by the ids of their rows. */
    record Run(String room, long firstPosition, List<Long> ids) {}

    /** Not a list of objects, which the garbage collector would copy by the ten thousand. */
    private static final class Waiting {
        long since;
        long firstPosition;
        long[] ids = new long[4];
        int count;

        Waiting(long since, long firstPosition) {
            this.since = since;
            this.firstPosition = firstPosition;
        }

        Run run(String room, int from, int most) {
            return new Run(
                    room,
                    firstPosition + from,
                    Arrays.stream(ids, from, from + Math.min(most, count - from))
                            .boxed()
                            .toList());
        }
    }

    /** The commit must follow the room's {@link #head}. */
    synchronized void add(String room, long position, long id, long now) {
        Waiting waiting = rooms.computeIfAbsent(room, code -> new Waiting(now, position));
        if (waiting.count == waiting.ids.length) {
            waiting.ids = Arrays.copyOf(waiting.ids, waiting.count * 2);
        }
        waiting.ids[waiting.count++] = id;
        size++;
    }

    synchronized int size() {
        return size;
    }

    /** The room's last position, or 0 if all its commits are indexed. */
    synchronized long head(String room) {
        Waiting waiting = rooms.get(room);
        return waiting == null ? 0 : waiting.firstPosition + waiting.count - 1;
    }

    synchronized Run after(String room, long position, int limit) {
        Waiting waiting = rooms.get(room);
        return waiting == null || position >= head(room)
                ? new Run(room, position + 1, List.of())
                : waiting.run(room, (int) Math.max(0, position + 1 - waiting.firstPosition), limit);
    }

    /** Up to so many commits, of the rooms that began to wait by that time. */
    synchronized List<Run> waitingSince(long time, int limit) {
        List<Run> runs = new ArrayList<>();
        int left = limit;
        for (Map.Entry<String, Waiting> room : rooms.entrySet()) {
            if (left == 0 || room.getValue().since > time) {
                break;
            }
            Run run = room.getValue().run(room.getKey(), 0, left);
            runs.add(run);
            left -= run.ids().size();
        }
        return runs;
    }

    /** The run must be its room's earliest. */
    synchronized void remove(Run run) {
        Waiting waiting = requireNonNull(rooms.get(run.room()));
        waiting.firstPosition += run.ids().size();
        waiting.count -= run.ids().size();
        size -= run.ids().size();
        System.arraycopy(waiting.ids, run.ids().size(), waiting.ids, 0, waiting.count);
        if (waiting.count == 0) {
            rooms.remove(run.room());
        }
    }

    /** Sends a room to the back of the line. */
    synchronized void postpone(String room, long now) {
        Waiting waiting = requireNonNull(rooms.remove(room));
        waiting.since = now;
        rooms.put(room, waiting);
    }

    synchronized OptionalLong lowestId() {
        return rooms.values().stream().mapToLong(waiting -> waiting.ids[0]).min();
    }
}
