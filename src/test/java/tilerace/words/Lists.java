package tilerace.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.text.Keywords;

/** Reads a list, and writes the result in one line. */
final class Lists {
    private Lists() {}

    static RoomList read(String text) {
        return read(text, "");
    }

    /** @param query such as {@code second=words&split=all} */
    static RoomList read(String text, String query) {
        return RoomList.read(("\uFEFF" + text).getBytes(UTF_8), choices(query), Alphabet.EN);
    }

    static RoomList read(byte[] saved) {
        return RoomList.read(saved, Choices.NONE, Alphabet.EN);
    }

    private static Choices choices(String query) {
        return Choices.of(name -> Stream.of(query.split("&"))
                .filter(part -> part.startsWith(name + "="))
                .map(part -> part.substring(name.length() + 1))
                .findFirst()
                .orElse(null));
    }

    /** In a table of examples, ⏎ ends a line and ⇥ is a tab. */
    static String typed(String example) {
        return example.replace('⏎', '\n').replace('⇥', '\t');
    }

    static String words(RoomList list) {
        return list.words().stream()
                .map(word -> OwnWord.read(word.word(), Alphabet.EN).written()
                        + (word.meaning() == null ? "" : "=" + word.meaning()))
                .collect(Collectors.joining("; "));
    }

    static String skipped(RoomList list) {
        return list.skipped().stream()
                .map(entry -> entry.line() + " " + Keywords.of(entry.reason()) + " " + entry.text())
                .collect(Collectors.joining("; "));
    }
}
