package tilerace.game.wordle.deal;

import java.util.List;
import tilerace.room.Part;

/** The room's own list. It is a part of its own because it is large, and so is stored only when it is replaced. */
public record WordList(List<OwnWord> words) implements Part {
    public static final WordList EMPTY = new WordList(List.of());

    /** A list can be replaced but never emptied, so this stays true. */
    @Override
    public boolean ownersMaterial() {
        return !words.isEmpty();
    }
}
