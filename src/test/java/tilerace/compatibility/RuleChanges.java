package tilerace.compatibility;

import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Where a command that is sent today is meant to have another effect than it had in the first release. */
final class RuleChanges {
    private static final String KICKED_SEAT = "format-1 line 5/body/seats/1";
    private static final Set<String> BRIDGE_TURNS = Set.of(
            "format-1-full line 30/body/events/8/round",
            "format-1-full line 45/body/round",
            "format-1-full line 78/body/round");
    private static final long SUSPENSE_MILLIS = 1000;

    private RuleChanges() {}

    /** The object that is recorded at that place, as today's rules would have made it. */
    static JsonNode applied(JsonNode recorded, String place) {
        ObjectNode expected = (ObjectNode) recorded.deepCopy();
        // A kick now takes the name and all that was won. One that the release stored is shown as it was.
        if (place.equals(KICKED_SEAT)) {
            expected.put("name", "Removed player").put("score", 0);
            if (expected.get("board") instanceof ObjectNode board) {
                board.remove("rank");
            }
        }
        // After a step on the bridge, the turn clock now waits for screens to show it.
        if (BRIDGE_TURNS.contains(place)) {
            expected.put("turnEndsAt", recorded.get("turnEndsAt").asLong() + SUSPENSE_MILLIS);
        }
        return expected;
    }
}
