package tilerace.game.wordle.deal;

import java.util.BitSet;
import java.util.List;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.room.Part;

/**
 * The room's own list, with the entries that only another language could play. It is a part of its own because it is
 * large, and so is stored only when it is replaced.
 */
public record WordList(List<OwnWord> words) implements Part {
    public static final WordList EMPTY = new WordList(List.of());

    /** The indexes of the entries that a room with this alphabet can play. */
    BitSet playable(Alphabet room) {
        var playable = new BitSet();
        for (int index = 0; index < words.size(); index++) {
            playable.set(index, OwnWord.read(words.get(index).word(), room).playable());
        }
        return playable;
    }

    /** A list can be replaced but never emptied, so this stays true. */
    @Override
    public boolean ownersMaterial() {
        return !words.isEmpty();
    }
}
