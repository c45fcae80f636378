package tilerace.game.bridge;

import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilerace.game.Board;
import tilerace.game.Move;
import tilerace.game.Status;
import tilerace.game.SurvivalGame;

/**
 * A bridge, and what walking on it does to a board.
 *
 * @param panels the letter of the panel that holds at each step, such as {@code UDD}
 */
record Bridge(String panels) {
    static final String HELD = SurvivalGame.HELD;
    static final String BROKE = SurvivalGame.BROKE;

    static Bridge drawn(int length, RandomGenerator random) {
        return new Bridge(Stream.generate(() -> Direction.drawn(random).letter())
                .limit(length)
                .collect(Collectors.joining()));
    }

    Board step(Board board, String panel, long at) {
        int step = board.moves().size();
        if (!panels.startsWith(panel, step)) {
            return fall(board, new Move(panel, BROKE, at));
        }
        Status status = step + 1 == panels.length() ? Status.SOLVED : Status.PLAYING;
        return new Board(status, board.tries(), board.movesAnd(new Move(panel, HELD, at)), board.stepsShort());
    }

    Board fall(Board board, Move last) {
        int stepsShort = panels.length() - board.moves().size();
        return new Board(Status.FALLEN, board.tries(), board.movesAnd(last), board.stepsShort() + stepsShort);
    }
}
