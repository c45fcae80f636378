package tilerace.game.wordle.deal;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.game.wordle.letters.Phrase;
import tilerace.game.wordle.letters.RudeGuesses;
import tilerace.text.RudeWords;

/**
 * A word or a phrase that a host or a player supplies, in place of one from a bundled list. It is kept as it was
 * written, so that it can be read again in another language.
 *
 * @param meaning its meaning in a list, or the hint of a word that a player set
 */
public record OwnWord(String word, @Nullable String meaning) {
    public static final int FEWEST_TILES = 2;
    public static final int MOST_TILES = 20;
    public static final int LONGEST_MEANING = 200;

    /** An entry is shown whole, so even what is not played of it has a limit. */
    private static final int LONGEST_ENTRY = 80;

    /** As in "(to) run", and "bueno, -a". */
    private static final Pattern ASIDE = Pattern.compile("\\([^()]*+\\)|\\[[^\\[\\]]*+]|,\\h*+\\p{Pd}\\S*+");

    private static final Pattern SECOND_FORM = Pattern.compile("/\\S*+");
    private static final Pattern OTHER_LETTERS = Pattern.compile("[\\p{IsLatin}&&\\p{L}]|(\\p{IsCyrillic})");

    /**
     * Composes accents and Hangul. That takes quadratic time on a long run of accents, so text that is far too long
     * for a word or a meaning is cut first, to a length that is still too long.
     */
    public static String normalized(String text, Normalizer.Form form) {
        return Normalizer.normalize(text.substring(0, Math.min(text.length(), 5 * LONGEST_MEANING)), form);
    }

    /** Hangul is Korean in any room, and Latin letters in a Korean room are English. */
    public static Reading read(String written, Alphabet room) {
        String text = normalized(written, Normalizer.Form.NFC).strip();
        String played = text.length() > LONGEST_ENTRY ? text : firstForm(text);
        Alphabet other = room.isKorean() ? Alphabet.EN : Alphabet.KO;
        return Stream.of(room, other)
                .flatMap(alphabet ->
                        Phrase.of(played, alphabet).map(phrase -> new Reading(alphabet, text, phrase)).stream())
                .filter(reading -> text.length() <= LONGEST_ENTRY || !reading.playable())
                .findFirst()
                .orElse(new Reading(room, text, ""));
    }

    /** Whether the text is words of one script, which a room in the right language could play. */
    public static boolean isWords(String text) {
        // Each language refuses some letters of its own script, so one that they all have stands in for the rest.
        String standIn = OTHER_LETTERS
                .matcher(normalized(text, Normalizer.Form.NFC))
                .replaceAll(letter -> letter.group(1) == null ? "a" : "б");
        return Stream.of("en", "ru", "el")
                .anyMatch(language -> read(standIn, Alphabet.of(language)).flaw() != Reading.Flaw.LETTERS);
    }

    /** A slash parts two whole forms, as in "el actor/la actriz", or two forms of a word, as in "el/la estudiante". */
    private static String firstForm(String text) {
        String plain = ASIDE.matcher(text).replaceAll("").strip();
        String[] sides = plain.split("/", -1);
        if (sides.length == 1) {
            return plain;
        }
        String[] second = sides[1].split(" ", -1);
        boolean whole = sides[0].endsWith(" ")
                || second[0].isEmpty()
                || (sides.length == 2 && second[0].length() > 1 && second.length == sides[0].split(" ", -1).length);
        return whole ? sides[0] : SECOND_FORM.matcher(plain).replaceAll("");
    }

    /** Whether a family-friendly room refuses the word or its hint. */
    boolean rude(Reading reading) {
        String language = reading.alphabet().language();
        return RudeWords.in(word, language)
                || RudeWords.in(requireNonNullElse(meaning, ""), language)
                || RudeGuesses.isRude(
                        reading.tiles(),
                        reading.alphabet().spell(reading.tiles()).orElse(reading.key()),
                        reading.alphabet());
    }
}
