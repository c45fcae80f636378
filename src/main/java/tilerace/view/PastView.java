package tilerace.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.game.Sequence;
import tilerace.round.RivalsSee;

/**
 * A puzzle that a board has left behind.
 *
 * @param moves in a replay, of the one that was just finished, since no event shows its last move otherwise
 */
public record PastView(
        boolean solved,
        int tries,
        @JsonUnwrapped Puzzle.@Nullable Solution solution,
        @Nullable List<MoveView> moves) {

    static List<PastView> of(Board board, Sequence sequence, RivalsSee level, boolean replay) {
        int last = board.past().size() - 1;
        return IntStream.rangeClosed(0, last)
                .mapToObj(index -> {
                    Board.Finished finished = board.past().get(index);
                    return new PastView(
                            finished.solved(),
                            finished.moves().size(),
                            level == RivalsSee.MOVES
                                    ? sequence.puzzles().get(index).solution()
                                    : null,
                            replay && index == last && board.moves().isEmpty()
                                    ? Lists.map(finished.moves(), move -> MoveView.of(move, level))
                                    : null);
                })
                .toList();
    }
}
