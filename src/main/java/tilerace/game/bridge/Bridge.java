package tilerace.game.bridge;

import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilerace.game.Board;
import tilerace.game.Move;
import tilerace.game.Puzzle;
import tilerace.game.Settings;
import tilerace.game.Status;

/**
 * A bridge, and what walking on it does to a board.
 *
 * @param panels the letter of the panel that holds at each step, such as {@code UDD}
 */
public record Bridge(String panels) implements Puzzle {
    public static final String HELD = "O";
    public static final String BROKE = "X";

    /** @param stepsShort how far from the end a board's failed walks stopped, added up */
    public record Falls(int stepsShort) implements Board.Details {
        @Override
        public boolean shown(boolean seesResults, boolean inAudience) {
            return seesResults;
        }
    }

    public static Bridge drawn(Settings settings, RandomGenerator random) {
        return new Bridge(Stream.generate(() -> Direction.drawn(random).letter())
                .limit(settings.get(BridgeGame.LENGTH))
                .collect(Collectors.joining()));
    }

    @Override
    public Solution solution() {
        return new Solution(panels, null, null);
    }

    Board step(Board board, String panel, long at) {
        int step = board.moves().size();
        if (!panels.startsWith(panel, step)) {
            return fall(board, new Move(panel, BROKE, at));
        }
        return board.plus(new Move(panel, HELD, at))
                .withStatus(step + 1 == panels.length() ? Status.SOLVED : Status.PLAYING);
    }

    Board fall(Board board, Move last) {
        int stepsLeft = panels.length() - board.moves().size();
        return board.plus(last).withStatus(Status.FALLEN).withDetails(new Falls(stepsShort(board) + stepsLeft));
    }

    static int stepsShort(Board board) {
        return board.details() instanceof Falls falls ? falls.stepsShort() : 0;
    }
}
