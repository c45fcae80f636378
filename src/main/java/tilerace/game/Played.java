package tilerace.game;

import java.util.List;

/**
 * One move of a finished round, or an empty board: one that was just dealt, or wiped for a new try.
 *
 * @param seq the event that carried it; moves with the same one were chosen unaware of each other
 * @param board the player's board just after it, so the move itself is the last
 * @param puzzle as it stood when the move was chosen
 */
public record Played(long seq, String player, Board board, Puzzle puzzle) {
    public int tries() {
        return board.tries();
    }

    public List<Move> moves() {
        return board.moves();
    }
}
