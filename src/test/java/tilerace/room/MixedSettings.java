package tilerace.room;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Some values of every setting but the game. A value that is listed twice is drawn twice as often. */
final class MixedSettings {
    private static final Map<String, List<Object>> VALUES = new TreeMap<>(Map.ofEntries(
            choice("pace", "race", "race", "turns", "lockstep", "survival", "battle"),
            choice("rivalsSee", "progress", "results", "moves"),
            choice("audienceSees", "rivals", "moves"),
            choice("rankBy", "time", "tries"),
            choice("word", "daily", "random", "list", "set", "set"),
            choice("language", "en", "ko"),
            choice("wordLength", 5, 5, 8),
            choice("wordCount", 1, 1, 1, 2),
            choice("dictionary", "any", "any", "wide", "strict"),
            choice("bridgeLength", 3, 4),
            choice("hardMode", true, false),
            choice("hints", true, false),
            choice("wordEach", true, false, false),
            choice("accents", true, false),
            choice("familyFriendly", true, false),
            choice("club", true, false, false),
            choice("challenge", true, false, false),
            choice("days", 1, 7, 60),
            choice("dueTime", "00:00", "23:59"),
            choice("study", true, false),
            choice("rounds", 0, 2, 5),
            choice(
                    "playlist",
                    List.of(
                            entry("bridge", "survival"),
                            Map.of("game", "wordle", "pace", "race", "word", "set"),
                            entry("wordle", "lockstep"))),
            choice("teams", 0, 2, 3),
            choice("lifeSeconds", 5, 30),
            choice("lives", 1, 2),
            choice("countdownSeconds", 0, 2),
            choice("turnSeconds", 0, 10),
            choice("finishSeconds", 0, 5),
            choice("roundSeconds", 0, 40),
            choice("pauseSeconds", 2, 10),
            choice("voteSeconds", 2, 15),
            choice("zone", "UTC", "Asia/Seoul", "America/Los_Angeles"),
            choice("title", "금요일 모임", "Class 3"),
            choice("listed", true, false),
            choice("seating", "open", "open", "open", "invite", "locked"),
            choice("unlocksTo", "open", "invite"),
            choice("maxPlayers", 3, 30)));

    private MixedSettings() {}

    /** About one setting in {@code oneIn}. */
    static Map<String, Object> draw(Random random, int oneIn) {
        Map<String, Object> settings = new TreeMap<>();
        VALUES.forEach((name, values) -> {
            if (random.nextInt(oneIn) == 0) {
                settings.put(name, values.get(random.nextInt(values.size())));
            }
        });
        // A playlist overrides the mode that was drawn, and conflicts with much, so it is rarer.
        if (settings.containsKey("playlist") && random.nextInt(3) > 0) {
            settings.remove("playlist");
        }
        // Any other room refuses a date, so drawing it like the rest would leave few rooms to play.
        if (random.nextInt(settings.getOrDefault("challenge", false).equals(true) ? 2 : 30) == 0) {
            settings.put("date", "2021-07-01");
        }
        return settings;
    }

    private static Map<String, Object> entry(String game, String pace) {
        return Map.of("game", game, "pace", pace);
    }

    private static Map.Entry<String, List<Object>> choice(String name, Object... values) {
        return Map.entry(name, List.of(values));
    }
}
