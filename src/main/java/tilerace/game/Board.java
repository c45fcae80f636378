package tilerace.game;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One player's progress on the puzzle.
 *
 * @param moves every move, or those of the current try in a game that starts each try afresh. In a {@link
 *     Sequence}, they are those of the current puzzle, while {@code tries} is the total.
 * @param past the puzzles of a sequence that it has finished
 */
@RecordBuilder
public record Board(
        Status status,
        int tries,
        List<Move> moves,
        @Nullable Details details,
        List<Finished> past) implements BoardBuilder.With {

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

    public record Finished(boolean solved, List<Move> moves) {}

    public Board {
        moves = List.copyOf(moves);
    }

    public Board(Status status, int tries, List<Move> moves, @Nullable Details details) {
        this(status, tries, moves, details, List.of());
    }

    /** How many puzzles of a sequence it has solved. */
    public int solvedCount() {
        return past.isEmpty() ? 0 : (int) past.stream().filter(Finished::solved).count();
    }

    /** With its times on a clock that has been set forward by so much. */
    public Board stepped(long millis) {
        UnaryOperator<List<Move>> later = each -> Lists.map(each, move -> move.later(millis));
        return withMoves(later.apply(moves))
                .withPast(Lists.map(past, each -> new Finished(each.solved(), later.apply(each.moves()))));
    }

    public Board plus(Move move) {
        return withMoves(Lists.plus(moves, move));
    }

    public Optional<Move> lastMove() {
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
    }

    public Board forfeited() {
        return withStatus(Status.QUIT)
                .withDetails(details == null ? null : details.forfeited())
                .withPast(Lists.map(past, each -> new Finished(false, each.moves())));
    }
}
