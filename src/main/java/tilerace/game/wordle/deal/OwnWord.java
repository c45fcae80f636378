package tilerace.game.wordle.deal;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.Alphabet;
import tilerace.game.wordle.Hangul;
import tilerace.game.wordle.RudeGuesses;
import tilerace.game.wordle.Word;
import tilerace.text.RudeWords;

/**
 * A word that a host or a player supplies, in place of one from a bundled list.
 *
 * @param word as it is written, in lower case
 * @param meaning its meaning in a list, or the hint of a word that a player set
 */
public record OwnWord(
        String language, String word, @Nullable String meaning) {
    public static final int FEWEST_TILES = 3;
    public static final int MOST_TILES = 12;
    public static final int LONGEST_MEANING = 200;

    /**
     * Composes accents and Hangul. That takes quadratic time on a long run of accents, so text that is far too long
     * for a word or a meaning is cut first, to a length that is still too long.
     */
    public static String normalized(String text, Normalizer.Form form) {
        return Normalizer.normalize(text.substring(0, Math.min(text.length(), 5 * LONGEST_MEANING)), form);
    }

    public String tiles() {
        return Alphabet.of(language).tiles(word).orElseThrow();
    }

    /** Syllables stay as they were written. A word that was typed as jamo is composed. */
    Word puzzle() {
        Alphabet alphabet = Alphabet.of(language);
        return Word.of(
                alphabet,
                tiles(),
                Hangul.isSyllables(word) ? word : alphabet.spell(tiles()).orElse(null));
    }

    /** Whether a family-friendly room refuses the word or its hint. */
    boolean rude() {
        return RudeWords.in(word)
                || RudeWords.in(requireNonNullElse(meaning, ""))
                || RudeGuesses.isRude(
                        tiles(), Alphabet.of(language).spell(tiles()).orElse(word));
    }

    /** The meaning as a hint. It may well use the word, as in "an apple a day". */
    @Nullable
    String hint() {
        return meaning == null
                ? null
                : Pattern.compile("(?<![a-z])" + Pattern.quote(word), Pattern.CASE_INSENSITIVE)
                        .matcher(meaning)
                        .replaceAll("…");
    }
}
