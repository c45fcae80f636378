package tilerace.game.wordle;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Move;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

/**
 * What a player's earlier guesses demand of the next one.
 *
 * @param correct the letter that each place must keep, or a space; it ends with the last such letter
 * @param shown each letter as many times as any one guess showed it to be in the word
 */
record HardMode(String correct, String shown) {
    private static final char FREE = ' ';
    static final HardMode NO_DEMANDS = new HardMode("", "");

    static HardMode after(List<Move> moves) {
        HardMode demands = NO_DEMANDS;
        for (Move move : moves) {
            if (move.move() != null) {
                demands = demands.and(move.move(), move.result());
            }
        }
        return demands;
    }

    private HardMode and(String guess, String tiles) {
        var kept = new StringBuilder(correct).append(String.valueOf(FREE).repeat(guess.length() - correct.length()));
        var shownNow = new StringBuilder();
        var shownEver = new StringBuilder(shown);
        for (int place = 0; place < guess.length(); place++) {
            char letter = guess.charAt(place);
            if (tiles.charAt(place) == Tiles.CORRECT) {
                kept.setCharAt(place, letter);
            }
            if (tiles.charAt(place) != Tiles.ABSENT) {
                shownNow.append(letter);
            }
            if (count(shownNow, letter) > count(shownEver, letter)) {
                shownEver.append(letter);
            }
        }
        return new HardMode(kept.toString().stripTrailing(), shownEver.toString());
    }

    boolean allows(String guess) {
        return movedPlace(guess) < 0 && missingLetter(guess) == null;
    }

    /** Throws a {@link Refusal} that names the first thing missing. */
    void check(String guess, Alphabet alphabet) {
        int place = movedPlace(guess);
        if (place >= 0) {
            throw ErrorCode.HARD_MODE.because("place").refusal(alphabet.upperCase(correct.charAt(place)), place + 1);
        }
        Character letter = missingLetter(guess);
        if (letter != null) {
            throw ErrorCode.HARD_MODE.because("letter").refusal(alphabet.upperCase(letter), count(shown, letter));
        }
    }

    private int movedPlace(String guess) {
        for (int place = 0; place < correct.length(); place++) {
            if (correct.charAt(place) != FREE && correct.charAt(place) != guess.charAt(place)) {
                return place;
            }
        }
        return -1;
    }

    private @Nullable Character missingLetter(String guess) {
        for (int i = 0; i < shown.length(); i++) {
            char letter = shown.charAt(i);
            if (count(guess, letter) < count(shown, letter)) {
                return letter;
            }
        }
        return null;
    }

    private static int count(CharSequence letters, char letter) {
        int count = 0;
        for (int i = 0; i < letters.length(); i++) {
            count += letters.charAt(i) == letter ? 1 : 0;
        }
        return count;
    }
}
