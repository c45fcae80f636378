package tilerace.game.wordle;

/**
 * Marks a guess against an answer. A row of tiles is written as letters, {@code AAPCA}, or for speed as a pattern: a
 * number in base three whose lowest digit is the first tile.
 */
public final class Tiles {
    public static final char ABSENT = 'A';
    public static final char PRESENT = 'P';
    public static final char CORRECT = 'C';

    private static final String DIGITS = "" + ABSENT + PRESENT + CORRECT;

    private Tiles() {}

    /** How many patterns a word of this length has. */
    static int patterns(int length) {
        return (int) Math.pow(3, length);
    }

    /** The pattern of a guess that is the answer. */
    static int solved(int length) {
        return patterns(length) - 1;
    }

    public static String of(String answer, String guess) {
        var tiles = new StringBuilder();
        for (long rest = longPattern(answer, guess); tiles.length() < guess.length(); rest /= 3) {
            tiles.append(DIGITS.charAt((int) (rest % 3)));
        }
        return tiles.toString();
    }

    /** Two for each tile in its place, and one for each that belongs elsewhere. */
    static int worth(String tiles) {
        return tiles.chars().map(tile -> Math.max(0, DIGITS.indexOf(tile))).sum();
    }

    static int pattern(String tiles) {
        int pattern = 0;
        for (int place = tiles.length() - 1; place >= 0; place--) {
            pattern = pattern * 3 + DIGITS.indexOf(tiles.charAt(place));
        }
        return pattern;
    }

    /** For words as short as those of a dictionary. The pattern of twenty tiles does not fit an int. */
    static int pattern(String answer, String guess) {
        return Math.toIntExact(longPattern(answer, guess));
    }

    /** No letter's tiles depend on another letter, so a pattern is the sum of each letter's share. */
    private static long longPattern(String answer, String guess) {
        long pattern = 0;
        for (int place = 0; place < guess.length(); place++) {
            char letter = guess.charAt(place);
            if (guess.indexOf(letter) == place) {
                pattern += share(places(answer, letter), places(guess, letter));
            }
        }
        return pattern;
    }

    /** The places at which the word has this letter, one bit each, the first place lowest. */
    static int places(String word, char letter) {
        int places = 0;
        for (int place = 0; place < word.length(); place++) {
            places |= word.charAt(place) == letter ? 1 << place : 0;
        }
        return places;
    }

    /** The tiles of one letter, from its {@linkplain #places places}: correct ones first, the rest left to right. */
    static long share(int inAnswer, int inGuess) {
        int unmatched = Integer.bitCount(inAnswer & ~inGuess);
        long share = 0;
        for (long place = 1, digit = 1; place <= inGuess; place <<= 1, digit *= 3) {
            if ((inGuess & inAnswer & place) != 0) {
                share += 2 * digit;
            } else if ((inGuess & place) != 0 && unmatched > 0) {
                share += digit;
                unmatched--;
            }
        }
        return share;
    }
}
