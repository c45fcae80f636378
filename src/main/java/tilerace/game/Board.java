package tilerace.game;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One player's progress on the puzzle.
 *
 * @param moves every move, or those of the current try in a game that starts each try afresh
 */
@RecordBuilder
public record Board(
        Status status,
        int tries,
        List<Move> moves,
        @Nullable Details details) implements BoardBuilder.With {

    /** What one game keeps about a board. It is a record, whose components are stored and sent with the board. */
    public interface Details {
        /**
         * Whether a viewer is sent them.
         *
         * @param seesResults the viewer may see the results of this board's moves
         * @param inAudience the viewer has no seat, in a room that shows such viewers more
         */
        boolean shown(boolean seesResults, boolean inAudience);

        /** Without anything that could earn a rank. */
        default Details forfeited() {
            return this;
        }
    }

    public Board {
        moves = List.copyOf(moves);
    }

    public Board plus(Move move) {
        return withMoves(Lists.plus(moves, move));
    }

    public Optional<Move> lastMove() {
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
    }

    public Board forfeited() {
        return withStatus(Status.QUIT).withDetails(details == null ? null : details.forfeited());
    }
}
