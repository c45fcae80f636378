package tilerace.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one game keeps about a round, its secret included. It is a record, which only that game looks into. */
public interface Puzzle {
    /** A record whose components are sent as fields of the round. It must have none that could hold the secret. */
    interface Shown {}

    /**
     * The secret, as it is told.
     *
     * @param spelling how it is written, where that differs from the move that finds it
     */
    record Solution(
            String solution,
            @Nullable String spelling,
            @Nullable String meaning) {
        public String written() {
            return spelling == null ? solution : spelling;
        }
    }

    /** What everybody may know while the round runs. */
    default @Nullable Shown shown() {
        return null;
    }

    Solution solution();

    /** A move on this puzzle as people would write it, from the text that was stored for it. */
    default String written(String move, @Nullable String spelling) {
        return spelling == null ? move : spelling;
    }

    /** Set if this is the puzzle of a day. */
    default @Nullable Daily daily() {
        return null;
    }

    /** What that player has to solve. Only the audience can have a puzzle of its own, of the same shape. */
    default Puzzle forPlayer(String id) {
        return this;
    }

    /** Whether somebody has a puzzle of their own, so that their moves tell the others nothing. */
    default boolean differsByPlayer() {
        return false;
    }

    /** The puzzle that an empty board faces. Only a {@link Sequence} has another than itself. */
    default Puzzle first() {
        return this;
    }

    /** The puzzle that this board's next move is for. */
    default Puzzle facedBy(Board board) {
        return this;
    }

    /** What becomes of a board that has just taken a move on the puzzle that it faced. */
    default Board afterMove(Board played) {
        return played;
    }

    /** A board for each puzzle that this one has reached, as if that had been the round's only one. */
    default List<Board> split(Board board) {
        return List.of(board);
    }

    /** Set with {@link #daily}. */
    default Daily.@Nullable Id dailyId() {
        return null;
    }
}
