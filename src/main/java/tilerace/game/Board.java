package tilerace.game;

import java.util.List;

/**
 * One player's progress on the puzzle.
 *
 * @param moves every guess, or the steps of the current try
 * @param stepsShort how far from the end the failed walks stopped, added up; 0 in a game without walks
 */
public record Board(Status status, int tries, List<Move> moves, int stepsShort) {
    public Board {
        moves = List.copyOf(moves);
    }

    public Board with(Status next) {
        return new Board(next, tries, moves, stepsShort);
    }

    public Board with(Move move) {
        return new Board(status, tries, movesAnd(move), stepsShort);
    }

    public List<Move> movesAnd(Move move) {
        return Lists.plus(moves, move);
    }
}
