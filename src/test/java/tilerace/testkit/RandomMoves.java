package tilerace.testkit;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import tools.jackson.databind.JsonNode;

/** Legal moves, picked at random, for tests that need rooms in play and don't care who wins. */
public final class RandomMoves {
    private static final List<String> WORDS = List.of("hello", "spill", "crane", "fuzzy", "mount", "brick", "jumpy");
    private static final List<String> PACES = List.of("race", "turns", "lockstep");

    private RandomMoves() {}

    /** Any eight numbers in a row give both games at the usual paces, several words and Battle, with no turn clock. */
    public static Object[] settings(int number) {
        int kind = number % 8;
        return new Object[] {
            "game",
            kind % 2 == 0 || kind == 7 ? "wordle" : "bridge",
            "pace",
            kind == 7 ? "battle" : PACES.get(kind % PACES.size()),
            "wordCount",
            kind == 6 ? 3 : 1,
            "word",
            "random",
            "bridgeLength",
            3,
            "countdownSeconds",
            0,
            "turnSeconds",
            0,
            "finishSeconds",
            0
        };
    }

    public static boolean playing(Follower room) {
        return room.round().path("state").asString("").equals("playing");
    }

    /** Nothing, unless the guest is on turn. */
    public static Optional<String> next(Follower room, String guest, Random random) {
        JsonNode board = room.board(guest);
        if (!board.path("onTurn").asBoolean(false)) {
            return Optional.empty();
        }
        if (room.room().at("/settings/game").asString().equals("wordle")) {
            return Optional.of(WORDS.get(random.nextInt(WORDS.size())));
        }
        return Optional.of(board.get("status").asString().equals("fallen") ? "R" : random.nextBoolean() ? "U" : "D");
    }
}
