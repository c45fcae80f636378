package tilerace.round;

import static tilerace.room.RiggedGames.ownWord;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.deal.PutList;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.Table;
import tilerace.words.BundledLists;

/**
 * A game at a pace, with what a test needs to play it without knowing which.
 *
 * @param words for Wordle: english or korean from a dictionary, a room's list, or set by the host
 */
record GameAndPace(String game, String pace, String words) {
    private static final List<String> ENGLISH = List.of("hello", "label", "spell", "llama", "spill", "no");
    private static final List<String> KOREAN = List.of("ㄴㅏㄹㅈㅈㅏ", "ㄱㅏㄴㅈㅏㅇ", "ㅅㅣㄴㅂㅏㄹ", "ㄱㅏㄱㄱㅏㄱ", "ㄱㅏㄴㅅㅣㄱ", "가");
    private static final List<String> LONG =
            List.of("umbrellas", "alligator", "telephony", "lollipops", "telephone", "no");
    private static final String CONSONANTS = "ㄱㄴㄹㅂㅅㅇㅈ";

    GameAndPace(String game, String pace) {
        this(game, pace, "english");
    }

    static Stream<GameAndPace> all() {
        Stream<GameAndPace> common = Stream.of("wordle", "bridge")
                .flatMap(game -> Stream.of("race", "turns", "lockstep").map(pace -> new GameAndPace(game, pace)));
        Stream<GameAndPace> otherWords = Stream.of("korean", "list", "set")
                .flatMap(words ->
                        Stream.of("race", "turns", "lockstep").map(pace -> new GameAndPace("wordle", pace, words)));
        return Stream.of(common, Stream.of(new GameAndPace("bridge", "survival")), otherWords)
                .flatMap(some -> some);
    }

    /**
     * Two worlds give the same results move for move: the second swaps letters, or panels, in the secret and in every
     * move alike.
     */
    Table world(boolean swapped, Object... settings) {
        return withSecret(in(swapped, secret()), swapped, settings);
    }

    /** Two rooms whose secrets differ only where the first two of {@link #moves} don't look. */
    Stream<Table> twinWorlds() {
        String twin = Map.of("UDD", "UDU", "spill", "skill", "ㄱㅏㄴㅅㅣㄱ", "ㄱㅏㄴㅅㅜㄱ", "telephone", "telechone")
                .get(secret());
        return Stream.of(secret(), twin).map(secret -> withSecret(secret, false));
    }

    private Table withSecret(String secret, boolean swapped, Object... settings) {
        Object[] all = Stream.concat(Stream.of("pace", pace, "bridgeLength", 3), Stream.of(settings))
                .toArray();
        if (game.equals("bridge")) {
            return new Table("bridge", new BundledLists(), secret, all);
        }
        List<String> listed = moves().stream()
                .filter(move -> move.length() == secret().length())
                .map(word -> in(swapped, word))
                .toList();
        Table table =
                new Table("wordle", Dictionary.of(Shape.of(secret).orElseThrow(), listed, List.of()), secret, all);
        return supplied(
                switch (words) {
                    case "korean" -> table.configure("language", "ko");
                    case "list", "set" -> table.configure("word", words);
                    default -> table;
                },
                secret);
    }

    /** Gives the room its next own word, if it plays those. A list's word has a meaning, which is a secret too. */
    Table supplied(Table table, String word) {
        String host = table.seen().host();
        return switch (words) {
            case "list" -> table.run(host, new PutList(List.of(ownWord(word, "means " + word))));
            case "set" -> table.run(host, new SetWord(word, "the same hint"));
            default -> table;
        };
    }

    /** Those who have no more to go on than a rival. The host sets the set words. */
    List<String> outsiders() {
        return words.equals("set")
                ? List.of(Table.SPECTATOR, Table.CY)
                : List.of(Table.SPECTATOR, Table.HOST, Table.CY);
    }

    String secret() {
        return game.equals("bridge") ? "UDD" : moves().get(4);
    }

    Table table(Object... settings) {
        return world(false, settings);
    }

    /** Some of them are always refused. */
    List<String> moves() {
        return game.equals("bridge")
                ? List.of("U", "U", "D", "D", "D", "R", pace.equals("survival") ? "W" : "R", "X")
                : switch (words) {
                    case "korean", "set" -> KOREAN;
                    case "list" -> LONG;
                    default -> ENGLISH;
                };
    }

    /** A move that is accepted on a fresh board and does not solve it. */
    String opening() {
        return game.equals("bridge") ? "U" : moves().get(0);
    }

    String in(boolean swapped, String text) {
        if (!swapped) {
            return text;
        }
        StringBuilder other = new StringBuilder();
        text.chars()
                .map(c -> c == 'U' ? 'D' : c == 'D' ? 'U' : Character.isLowerCase(c) ? 'a' + (c - 'a' + 7) % 26 : c)
                .map(c -> CONSONANTS.indexOf(c) < 0
                        ? c
                        : CONSONANTS.charAt((CONSONANTS.indexOf(c) + 1) % CONSONANTS.length()))
                .forEach(other::appendCodePoint);
        return other.toString();
    }
}
