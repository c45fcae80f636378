package tilerace.game.wordle.deal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.letters.Alphabet;

/** Blanks a word in its own hint, which may well use it, as in "an apple a day", "pineapple" or "[ap·ple]". */
final class Hint {
    private static final String BLANK = "…";

    private final String text;
    private final Alphabet alphabet;
    private final String tiles;
    private final boolean phrase;

    private Hint(String text, Word word) {
        this.text = text;
        // Even where accents count, hablo gives habló away.
        this.alphabet = Alphabet.of(word.language());
        this.tiles = alphabet.tiles(word.tiles()).orElse(word.tiles());
        this.phrase = word.phrase() != null;
    }

    static @Nullable String without(Word word, @Nullable String text) {
        return text == null ? null : new Hint(text, word).blanked();
    }

    private String blanked() {
        var hint = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            int end = endOfWordAt(at);
            hint.append(end < 0 ? text.substring(at, at + 1) : BLANK);
            at = Math.max(end, at + 1);
        }
        return hint.toString();
    }

    /** Where the word ends if it starts here, or else -1. */
    private int endOfWordAt(int start) {
        String found = "";
        int end = start;
        while (end < text.length() && found.length() < tiles.length() && tiles.startsWith(found)) {
            Optional<String> more = alphabet.tiles(text.substring(end, end + 1));
            if (more.isEmpty() && (end == start || isLetter(end))) {
                return -1;
            }
            found += more.orElse("");
            end++;
        }
        // Tiles that meet across a space by chance give nothing away: "music at night" does not show cat.
        boolean byChance =
                !phrase && text.substring(start, end).contains(" ") && (isLetter(start - 1) || isLetter(end));
        return found.startsWith(tiles) && !byChance ? end : -1;
    }

    /** Stress and length marks count as letters in Unicode, but not here. */
    private boolean isLetter(int index) {
        return index >= 0
                && index < text.length()
                && Character.isLetter(text.charAt(index))
                && Character.getType(text.charAt(index)) != Character.MODIFIER_LETTER;
    }
}
