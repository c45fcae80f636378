package tilerace.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** The bundled lists of rude words, with this project's adjustments to them. */
final class RudeWordList {
    private static final int SHORTEST_FOUND_INSIDE = 5;
    private static final Properties ADJUSTMENTS = readAdjustments();

    private static final List<String> SPANISH = Stream.of(listed("es.json"), adjustment("addedSpanish"))
            .flatMap(List::stream)
            .map(word -> word.toLowerCase(Locale.ROOT))
            .toList();

    static final List<String> WORDS = Stream.of(listed("en.json"), SPANISH, listed("ko.json"), adjustment("added"))
            .flatMap(List::stream)
            .filter(word ->
                    !adjustment("allowed").contains(word) && word.chars().noneMatch(Character::isDigit))
            .toList();
    /** Ordinary words and names that have a rude one inside. */
    static final List<String> INNOCENT = adjustment("innocent");

    private RudeWordList() {}

    /** Whether the word is rude as part of another too. */
    static boolean foundInside(String word) {
        boolean korean = Character.UnicodeScript.of(word.codePointAt(0)) == Character.UnicodeScript.HANGUL;
        boolean usually =
                korean || (word.length() >= SHORTEST_FOUND_INSIDE && !word.contains(" ") && !SPANISH.contains(word));
        return usually
                ? !adjustment("whole").contains(word)
                : adjustment("inside").contains(word);
    }

    /** The bundled English answers, which are everyday words. */
    static Set<String> everydayEnglish() {
        return Stream.of("en-4-words.txt", "words.txt", "en-6-words.txt", "en-7-words.txt", "en-8-words.txt")
                .flatMap(RudeWordList::bundledWords)
                .collect(Collectors.toUnmodifiableSet());
    }

    private static Stream<String> bundledWords(String file) {
        try (InputStream list = requireNonNull(RudeWordList.class.getResourceAsStream("/tilerace/words/" + file))) {
            return new String(list.readAllBytes(), UTF_8).lines();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Listed words that mean something harmless in this language. */
    static List<String> ordinaryIn(String language) {
        return ADJUSTMENTS.containsKey("ordinary." + language) ? adjustment("ordinary." + language) : List.of();
    }

    static List<String> adjustment(String name) {
        return List.of(requireNonNull(ADJUSTMENTS.getProperty(name)).split(","));
    }

    private static List<String> listed(String file) {
        return List.of(JsonMapper.shared().readValue(resource(file), String[].class));
    }

    private static Properties readAdjustments() {
        try (var text = new InputStreamReader(resource("adjustments.properties"), UTF_8)) {
            var adjustments = new Properties();
            adjustments.load(text);
            return adjustments;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static InputStream resource(String name) {
        return requireNonNull(RudeWordList.class.getResourceAsStream("rude/" + name));
    }
}
