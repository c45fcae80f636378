package tilerace.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Several puzzles in one round. Every board meets them in the same order, at its own speed. */
public interface Sequence extends Puzzle {

    List<? extends Puzzle> puzzles();

    /**
     * Where a board stands, as fields of that board.
     *
     * @param index of the puzzle that it faces
     * @param own whether the viewer may see what that puzzle shows
     */
    Shown position(int index, boolean own);

    /** A board that has finished them all stays at the last. */
    default int indexOf(Board board) {
        return Math.min(board.past().size(), puzzles().size() - 1);
    }

    @Override
    default Puzzle facedBy(Board board) {
        return puzzles().get(indexOf(board));
    }

    @Override
    default Puzzle first() {
        return puzzles().get(0);
    }

    default List<Solution> solutions() {
        return puzzles().stream().map(Puzzle::solution).toList();
    }

    /** All of them in one line. */
    @Override
    default Solution solution() {
        return new Solution(solutions().stream().map(Solution::written).collect(Collectors.joining(", ")), null, null);
    }

    /** A board that has solved or failed its puzzle goes on to the next. It is done after the last. */
    @Override
    default Board afterMove(Board played) {
        if (played.status().open()) {
            return played;
        }
        var finished = new Board.Finished(played.status() == Status.SOLVED, played.moves());
        Board next = played.withPast(Lists.plus(played.past(), finished));
        return next.past().size() < puzzles().size()
                ? next.withStatus(Status.PLAYING).withMoves(List.of())
                : next.withStatus(next.solvedCount() > 0 ? Status.SOLVED : Status.FAILED);
    }

    @Override
    default List<Board> split(Board board) {
        List<Board> boards = new ArrayList<>();
        for (Board.Finished each : board.past()) {
            boards.add(alone(each.solved() ? Status.SOLVED : Status.FAILED, each.moves()));
        }
        if (boards.size() < puzzles().size()) {
            // A board can win a round, and so be solved, in the middle of a puzzle.
            boards.add(alone(board.status() == Status.SOLVED ? Status.FAILED : board.status(), board.moves()));
        }
        return boards;
    }

    private static Board alone(Status status, List<Move> moves) {
        return new Board(status, moves.size(), moves, null);
    }
}
