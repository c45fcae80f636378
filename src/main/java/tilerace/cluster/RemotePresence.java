package tilerace.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tilerace.room.live.Headcount;
import tilerace.room.live.Presence;

/**
 * What the other nodes last said about who is in each room. A report ages only in seconds during which this node was
 * awake and could hear, so its own freeze, or Redis's, sends nobody offline.
 */
final class RemotePresence {
    static final int SECONDS_TO_FORGET = 5;

    private final Map<String, Map<String, Report>> reports = new HashMap<>();
    private final Presence presence;
    private long second;

    private record Report(Headcount count, long second) {}

    RemotePresence(Presence presence) {
        this.presence = presence;
    }

    /** Says whether this is news. */
    synchronized boolean heard(String code, String node, Headcount count) {
        Report earlier = reports.computeIfAbsent(code, key -> new HashMap<>()).put(node, new Report(count, second));
        boolean news = earlier == null || !earlier.count().equals(count);
        if (news) {
            share(code);
        }
        return news;
    }

    /** Counts a second, and gives the rooms in which a node has fallen silent. */
    synchronized List<String> age() {
        second++;
        List<String> changed = new ArrayList<>();
        reports.forEach((code, nodes) -> {
            if (nodes.values().removeIf(report -> second - report.second() > SECONDS_TO_FORGET)) {
                share(code);
                changed.add(code);
            }
        });
        reports.values().removeIf(Map::isEmpty);
        return changed;
    }

    synchronized void forget(String code) {
        reports.remove(code);
        share(code);
    }

    private void share(String code) {
        presence.heard(
                code,
                reports.getOrDefault(code, Map.of()).values().stream()
                        .map(Report::count)
                        .toList());
    }
}
