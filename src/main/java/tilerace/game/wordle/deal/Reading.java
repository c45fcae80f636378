package tilerace.game.wordle.deal;

import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.game.wordle.letters.Hangul;
import tilerace.game.wordle.letters.Phrase;

/**
 * What an own word comes to in one room.
 *
 * @param text as it was written
 * @param phrase its tiles with their gaps, or nothing if the alphabet can't play it
 */
public record Reading(Alphabet alphabet, String text, String phrase) {
    /** Why it can't be played. */
    public enum Flaw {
        LETTERS,
        SHORT,
        LONG
    }

    public String tiles() {
        return Phrase.withoutGaps(phrase);
    }

    public @Nullable Flaw flaw() {
        int length = tiles().length();
        if (length == 0) {
            return Flaw.LETTERS;
        }
        if (length < OwnWord.FEWEST_TILES) {
            return Flaw.SHORT;
        }
        return length > OwnWord.MOST_TILES ? Flaw.LONG : null;
    }

    public boolean playable() {
        return flaw() == null;
    }

    /** How it is shown. Capitals are kept, since German needs them, except in a plain English word. */
    public String written() {
        return alphabet.general().equals(Alphabet.EN) && key().equals(tiles()) ? key() : text;
    }

    /** Two entries with the same key are duplicates. */
    public String key() {
        return alphabet.lowerCase(text);
    }

    /** Syllables stay as they were written. A word that was typed as jamo is composed. */
    Word puzzle() {
        String tiles = tiles();
        boolean jamo = alphabet.isKorean() && text.chars().noneMatch(c -> Hangul.isSyllables(Character.toString(c)));
        String spelling = jamo ? alphabet.spell(tiles).orElse(tiles) : written();
        return Word.of(alphabet, tiles, spelling.equals(tiles) ? null : spelling)
                .withPhrase(phrase.equals(tiles) ? null : phrase);
    }
}
