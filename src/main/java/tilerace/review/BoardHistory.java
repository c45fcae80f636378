package tilerace.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import tilerace.game.Board;
import tilerace.room.Seat;
import tilerace.round.Round;
import tilerace.text.ErrorCode;

/**
 * One player's finished board, read from the journal.
 *
 * @param boards its state after each move, and last as it ended
 */
public record BoardHistory(Round round, List<Board> boards) {
    // Tries can be unlimited. A longer history loses its middle, and keeps its end.
    private static final int MOST_BOARDS = 400;

    /** @throws Refusal unless the member made a move in that round, and their board is done */
    static BoardHistory read(FinishedRound stored, long member) {
        List<Round> started = new ArrayList<>();
        List<Board> boards = new ArrayList<>();
        boolean whole = stored.read(change -> {
            if (change.cause().startsRound()) {
                started.add(requireNonNull(change.round()));
            }
            for (Seat seat : change.seats()) {
                if (seat.member().id() == member && seat.player() != null) {
                    add(seat.player().board(), boards);
                }
            }
        });

        if (boards.stream().allMatch(board -> board.moves().isEmpty())
                || boards.get(boards.size() - 1).status().open()) {
            throw (whole ? ErrorCode.NOT_PLAYING.because("finished") : ErrorCode.TOO_LARGE.because("round")).refusal();
        }
        return new BoardHistory(started.get(0), List.copyOf(boards.subList(1, boards.size())));
    }

    private static void add(Board board, List<Board> boards) {
        if (boards.size() == MOST_BOARDS) {
            boards.set(MOST_BOARDS - 1, board);
        } else if (boards.isEmpty() || !boards.get(boards.size() - 1).equals(board)) {
            boards.add(board);
        }
    }
}
