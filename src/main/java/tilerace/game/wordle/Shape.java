package tilerace.game.wordle;

import java.util.Optional;
import tilerace.game.Daily;
import tilerace.game.wordle.letters.Alphabet;

/** What all the words of one round or one list have in common: an alphabet, and a number of tiles. */
public record Shape(Alphabet alphabet, int length) {
    /** The original game's. */
    public static final Shape CLASSIC = new Shape(Alphabet.EN, 5);

    public Shape {
        alphabet = alphabet.general();
    }

    /** The shape of a written word, unless it has a character that is no letter, or mixes alphabets. */
    public static Optional<Shape> of(String word) {
        return Alphabet.ofWord(word)
                .map(alphabet ->
                        new Shape(alphabet, alphabet.tiles(word).orElseThrow().length()));
    }

    /** The tiles of a written word, if it has this shape. */
    public Optional<String> tiles(String word) {
        return alphabet.tiles(word).filter(tiles -> tiles.length() == length);
    }

    public boolean isClassic() {
        return equals(CLASSIC);
    }

    public boolean fits(String word) {
        return tiles(word).isPresent();
    }

    /** Whether a room or the terminal may ask for it, which is whether it has a bundled list. */
    public boolean isOffered() {
        return BundledLanguage.of(alphabet)
                .filter(language -> language.has(length))
                .isPresent();
    }

    /** Such as {@code ko-6}. */
    public String name() {
        return alphabet.language() + "-" + length;
    }

    /** Each language and length has a word of the day of its own. {@code date} is an ISO date. */
    public Daily.Id dailyId(String date) {
        return new Daily.Id("wordle-" + alphabet.language() + "-" + length, date);
    }
}
