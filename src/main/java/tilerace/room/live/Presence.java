package tilerace.room.live;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tilerace.room.Room;
import tilerace.room.Seat;
import tilerace.room.rules.Draft;

/** Who is connected to which room, here and on other nodes. None of it is stored. */
public final class Presence {
    /** The visitor that every big screen is. It keeps a room awake, and is nobody watching. */
    public static final String SCREEN = "screen";

    private final Map<String, Map<String, Integer>> connections = new ConcurrentHashMap<>();
    private final Map<String, List<Headcount>> elsewhere = new ConcurrentHashMap<>();
    private volatile boolean complete = true;

    /** A visitor is a guest's id, or the connection's own for someone without a token. */
    public void arrive(String code, String visitor) {
        count(code, visitor, 1);
    }

    public void depart(String code, String visitor) {
        count(code, visitor, -1);
    }

    private void count(String code, String visitor, int more) {
        connections.compute(code, (key, known) -> {
            Map<String, Integer> visitors = known == null ? new ConcurrentHashMap<>() : known;
            visitors.merge(visitor, more, (had, added) -> had + added == 0 ? null : had + added);
            return visitors.isEmpty() ? null : visitors;
        });
    }

    /** Replaces what the other nodes report about a room. */
    public void heard(String code, List<Headcount> counts) {
        elsewhere.compute(code, (key, known) -> counts.isEmpty() ? null : counts);
    }

    /** While other nodes can't be heard, nobody is taken for absent. Says whether this is a change. */
    public boolean setComplete(boolean heard) {
        boolean changed = complete != heard;
        complete = heard;
        return changed;
    }

    boolean absent(String code, String guest) {
        return complete && !online(code, guest);
    }

    public Draft.Visitors of(String code) {
        return new Draft.Visitors() {
            @Override
            public boolean online(String guest) {
                return Presence.this.online(code, guest);
            }

            @Override
            public boolean absent(String guest) {
                return Presence.this.absent(code, guest);
            }

            @Override
            public boolean anyone() {
                return anyoneHere(code);
            }
        };
    }

    /** How many are connected to this node, each counted once, without the big screens. */
    public long people() {
        return connections.values().stream()
                .flatMap(visitors -> visitors.keySet().stream())
                .filter(visitor -> !visitor.equals(SCREEN))
                .distinct()
                .count();
    }

    public boolean anyoneHere(String code) {
        return connections.containsKey(code);
    }

    boolean online(String code, String guest) {
        return connections.getOrDefault(code, Map.of()).containsKey(guest)
                || elsewhere.getOrDefault(code, List.of()).stream()
                        .anyMatch(count -> count.online().contains(guest));
    }

    /** Counts this node's connections. */
    public Headcount here(Room room) {
        Map<String, Integer> visitors = connections.getOrDefault(room.code(), Map.of());
        List<String> online = members(room).filter(visitors::containsKey).toList();
        return new Headcount(
                online, Math.max(0, visitors.size() - online.size() - (visitors.containsKey(SCREEN) ? 1 : 0)));
    }

    public Headcount everywhere(Room room) {
        int others = elsewhere.getOrDefault(room.code(), List.of()).stream()
                .mapToInt(Headcount::watching)
                .sum();
        return new Headcount(
                members(room).filter(guest -> online(room.code(), guest)).toList(),
                here(room).watching() + others);
    }

    private static Stream<String> members(Room room) {
        return Stream.concat(
                        Stream.of(room.state().host()),
                        room.state().seated().stream().map(Seat::guest))
                .distinct();
    }
}
