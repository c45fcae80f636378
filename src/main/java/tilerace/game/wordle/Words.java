package tilerace.game.wordle;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Sequence;

/** The words of a round that has several. */
public record Words(List<Word> puzzles) implements Sequence {

    public record Count(int wordCount) implements Shown {}

    /** {@code word} counts from 1. */
    public record Position(int word, Word.@Nullable Outline puzzle) implements Shown {}

    @Override
    public Count shown() {
        return new Count(puzzles.size());
    }

    @Override
    public Position position(int index, boolean own) {
        return new Position(index + 1, own ? puzzles.get(index).shown().puzzle() : null);
    }
}
