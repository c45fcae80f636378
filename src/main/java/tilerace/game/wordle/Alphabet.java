package tilerace.game.wordle;

import java.lang.Character.UnicodeScript;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The tiles of one language, and how written text becomes them. A tile is one {@code char}. */
public enum Alphabet {
    EN("abcdefghijklmnopqrstuvwxyz", 4, 8, 5) {
        @Override
        public Optional<String> tiles(String text) {
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                if ((c < 'a' || c > 'z') && (c < 'A' || c > 'Z')) {
                    return Optional.empty();
                }
            }
            return Optional.of(text.toLowerCase(Locale.ROOT));
        }
    },
    KO(Hangul.BASIC_JAMO, 5, 7, 6) {
        @Override
        public Optional<String> tiles(String text) {
            return Hangul.split(text);
        }

        @Override
        public Optional<String> spell(String tiles) {
            return Hangul.compose(tiles);
        }
    };

    private final String language = name().toLowerCase(Locale.ROOT);
    private final String letters;
    private final int shortest;
    private final int longest;
    private final int usualLength;

    /** The lengths are those of the bundled lists. */
    Alphabet(String letters, int shortest, int longest, int usualLength) {
        this.shortest = shortest;
        this.longest = longest;
        this.usualLength = usualLength;
        this.letters = letters;
    }

    public static Alphabet of(String language) {
        return valueOf(language.toUpperCase(Locale.ROOT));
    }

    /** For text that somebody has typed and whose language is not known yet: the alphabet that it is all written in. */
    public static Optional<Alphabet> ofWord(String word) {
        return Stream.of(values())
                .filter(alphabet -> !word.isEmpty() && alphabet.tiles(word).isPresent())
                .findFirst();
    }

    /** The tiles of the text, unless it has a character from outside this alphabet. */
    public abstract Optional<String> tiles(String text);

    /** How the tiles are written, where that differs from the tiles themselves. */
    public Optional<String> spell(String tiles) {
        return Optional.empty();
    }

    public String language() {
        return language;
    }

    public UnicodeScript script() {
        return UnicodeScript.of(letters.charAt(0));
    }

    public int shortest() {
        return shortest;
    }

    public int longest() {
        return longest;
    }

    public int usualLength() {
        return usualLength;
    }

    int size() {
        return letters.length();
    }

    int indexOf(char tile) {
        return letters.indexOf(tile);
    }
}
