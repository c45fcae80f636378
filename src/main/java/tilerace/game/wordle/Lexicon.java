package tilerace.game.wordle;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.letters.Hangul;
import tilerace.game.wordle.letters.Phrase;
import tilerace.text.ErrorCode;

/**
 * What one round is played with: an alphabet and a length, and the words of that shape.
 *
 * @param dictionary null at a length that has no list, which only a room's own word can have
 */
record Lexicon(Shape shape, @Nullable Dictionary dictionary) {
    /**
     * The tiles of what somebody typed.
     *
     * @param phrases whether it may have gaps and punctuation, as a room's own words may
     * @throws tilerace.text.Refusal with the reason why it is no guess of this shape
     */
    String tiles(String input, boolean phrases) {
        String language = shape.alphabet().language();
        String text = input.strip();
        if (text.isEmpty()) {
            throw ErrorCode.BAD_MOVE.because("blank").refusal(language, shape.length());
        }
        String tiles = (phrases
                        ? Phrase.of(text, shape.alphabet()).map(Phrase::withoutGaps)
                        : shape.alphabet().tiles(text))
                .orElseThrow(
                        () -> ErrorCode.BAD_MOVE.because("letters").refusal(language, Locale.forLanguageTag(language)));
        if (tiles.length() != shape.length()) {
            throw ErrorCode.BAD_MOVE.because("length").refusal(language, shape.length(), tiles.length());
        }
        return tiles;
    }

    boolean allows(String tiles, Guesses guesses) {
        return guesses == Guesses.ANY || (dictionary != null && dictionary.allows(tiles, guesses == Guesses.WIDE));
    }

    /** A listed word as it is listed, with its accents. Other Korean tiles as the syllables that they most likely are. */
    Optional<String> spelling(String tiles) {
        return dictionary == null ? shape.alphabet().spell(tiles) : dictionary.spelling(tiles);
    }

    /** The syllables that were typed, if they are a word that is in no list: 닭강정, whose tiles would read as 달깡정. */
    Optional<String> ownSpelling(String tiles, String input) {
        String text = input.strip();
        return Hangul.isSyllables(text) && !allows(tiles, Guesses.WIDE) ? Optional.of(text) : Optional.empty();
    }
}
