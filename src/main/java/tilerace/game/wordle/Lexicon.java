package tilerace.game.wordle;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
     * @throws tilerace.game.Refusal with the reason why it is no guess of this shape
     */
    String tiles(String input) {
        String language = shape.alphabet().language();
        String text = input.strip();
        if (text.isEmpty()) {
            throw ErrorCode.BAD_MOVE.because("blank").refusal(language, shape.length());
        }
        String tiles = shape.alphabet()
                .tiles(text)
                .orElseThrow(() -> ErrorCode.BAD_MOVE.because("letters").refusal(language));
        if (tiles.length() != shape.length()) {
            throw ErrorCode.BAD_MOVE.because("length").refusal(language, shape.length(), tiles.length());
        }
        return tiles;
    }

    boolean allows(String tiles, Guesses guesses) {
        return guesses == Guesses.ANY || (dictionary != null && dictionary.allows(tiles, guesses == Guesses.WIDE));
    }

    /** The tiles as Korean syllables. Some can be read in two ways, so a listed word is written as it is listed. */
    Optional<String> spelling(String tiles) {
        return dictionary == null ? shape.alphabet().spell(tiles) : dictionary.spelling(tiles);
    }

    /** The syllables that were typed, if they are a word that is in no list: 닭강정, whose tiles would read as 달깡정. */
    Optional<String> ownSpelling(String tiles, String input) {
        String text = input.strip();
        return Hangul.isSyllables(text) && !allows(tiles, Guesses.WIDE) ? Optional.of(text) : Optional.empty();
    }
}
