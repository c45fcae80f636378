package tilerace.store;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tilerace.room.Table;
import tilerace.testkit.Guest;
import tools.jackson.databind.JsonNode;

/**
 * Every command, in an order in which each builds on those before it, and which ends where it began. So a lost one
 * makes a later one fail.
 */
record CommandScript(Guest host, Guest ana, Guest ben, Guest cy, Guest viewer) {
    /** These two go over HTTP. */
    static final String PUT_LIST = "PUT words";

    static final String CHALLENGE = "POST challenge";

    static final Object[] SETTINGS = {
        "game",
        "wordle",
        "word",
        "set",
        "teams",
        2,
        "countdownSeconds",
        0,
        "finishSeconds",
        0,
        // A ballot that closed would move the audience at a moment of its own.
        "voteSeconds",
        120
    };

    /** No clock may run out between two lines, however long a restart takes. */
    private static final List<Map<String, Object>> PLAYLIST = List.of(
            Map.of("game", "bridge", "pace", "survival", "turnSeconds", 0),
            Map.of("game", "wordle", "pace", "race", "word", "set", "pauseSeconds", 120));

    private static final Map<String, Object> BACK_TO_SET_WORDS = Table.fields("word", "set", "playlist", null);

    /** {@code effect} holds of the host's view of the room afterwards. */
    record Line(Guest by, String command, Predicate<JsonNode> effect, List<Object> fields) {
        boolean overHttp() {
            return command.equals(PUT_LIST) || command.equals(CHALLENGE);
        }

        boolean hasReceipt() {
            return !overHttp() && !command.equals("vote") && !command.equals("react");
        }
    }

    List<Line> lines() {
        Predicate<JsonNode> unseen = room -> true;
        return List.of(
                line(ana, "join", seat(ana, "/name", "Ana"), "name", "Ana"),
                line(ben, "join", seat(ben, "/name", "Ben"), "name", "Ben"),
                line(cy, "claim", seat(ben, "/claims/0", cy.id()), "player", ben.id()),
                line(host, "grant", seat(cy, "/name", "Ben"), "guest", cy.id()),
                line(host, "rename", seat(cy, "/name", "하늘"), "player", cy.id(), "name", "하늘"),
                line(host, "addAudience", room -> room.findValue("audience") != null),
                line(host, "shuffleTeams", unseen),
                line(host, "assign", seat(ana, "/team", "2"), "player", ana.id(), "team", 2),
                line(host, "setWord", at("/words/waiting", "1"), "word", "tiger", "hint", "stripes"),
                line(host, "start", at("/round/setter", host.id())),
                line(host, "pause", at("/round/paused", "true")),
                line(host, "resume", at("/round/paused", "")),
                line(viewer, "vote", unseen, "move", "lemon"),
                line(viewer, "react", unseen, "emoji", "🔥"),
                line(ana, "move", seat(ana, "/board/status", "solved"), "move", "tiger"),
                line(cy, "resign", seat(cy, "/board/status", "quit")),
                line(host, "kick", seat(cy, "/kicked", "true"), "player", cy.id()),
                line(host, "end", at("/round/solution", "tiger")),
                line(host, "unkick", seat(cy, "/name", "하늘"), "player", cy.id()),
                line(ana, CHALLENGE, unseen),
                line(host, PUT_LIST, at("/words/listSize", "1")),
                line(host, "configure", at("/settings/word", "list"), "settings", Map.of("word", "list")),
                line(host, "start", at("/round/puzzle/language", "ko")),
                line(host, "end", at("/round/spelling", "학교")),
                line(host, "configure", at("/settings/rounds", "2"), "settings", Map.of("playlist", PLAYLIST)),
                line(host, "start", at("/round/settings/pace", "survival")),
                line(ana, "move", seat(ana, "/board/picked", "true"), "move", "W"),
                line(host, "end", at("/round/next/pace", "race")),
                line(host, "setWord", at("/words/waiting", "1"), "word", "lemon"),
                line(host, "start", at("/round/setter", host.id())),
                line(ana, "move", seat(ana, "/board/tries", "1"), "move", "melon"),
                line(host, "end", seat(ana, "/score", "3")),
                line(host, "configure", at("/settings/rounds", "0"), "settings", BACK_TO_SET_WORDS),
                line(host, "renewInvitation", unseen),
                line(host, "ban", unseen, "user", "troll"),
                line(host, "unban", unseen, "user", "troll"),
                line(host, "resetTable", unseen, "table", "stream"),
                line(host, "join", seat(host, "/name", "Host"), "name", "Host"),
                line(host, "handOver", at("/host", ana.id()), "player", ana.id()),
                line(ana, "handOver", at("/host", host.id()), "player", host.id()),
                line(host, "leave", at("/host", host.id()), "keepHost", true),
                line(host, "addBot", room -> room.findValue("skill") != null, "skill", "easy"),
                line(host, "remove", seat(ana, "/left", "true"), "player", ana.id(), "force", true),
                line(host, "clearSeats", room -> room.get("seats").valueStream().allMatch(seat -> seat.has("left"))));
    }

    private static Line line(Guest by, String command, Predicate<JsonNode> effect, Object... fields) {
        return new Line(by, command, effect, List.of(fields));
    }

    private static Predicate<JsonNode> at(String pointer, String value) {
        return node -> node.at(pointer).asString("").equals(value);
    }

    private static Predicate<JsonNode> seat(Guest guest, String pointer, String value) {
        return room ->
                room.get("seats").valueStream().filter(at("/id", guest.id())).anyMatch(at(pointer, value));
    }
}
