package tilerace.game;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One bot's strategy and memory on one puzzle. It is never told the secret, and is used by one thread at a time. */
public interface Bot {
    /** Shows the bot a board, its own or a rival's, whose moves and results it may see. A board may be shown twice. */
    default void observe(List<Move> moves) {}

    /** Shows the bot how the round stands, before it is asked for a move. */
    default void survey(Puzzle.@Nullable Shown puzzle, List<Board> rivals) {}

    /** The next move for its own open board, which it has observed. */
    String choose(Board own);

    /** How long a person would take over that move. */
    Pause pause(Board own);

    /** A range of times, without its upper end. */
    record Pause(int leastMillis, int mostMillis) {
        public int drawMillis(RandomGenerator random) {
            return random.nextInt(leastMillis, mostMillis);
        }
    }
}
