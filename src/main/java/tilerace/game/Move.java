package tilerace.game;

import org.jspecify.annotations.Nullable;

/**
 * A move and its result. A try lost to the clock has no move.
 *
 * @param spelling how the move is written, where that differs from its tiles
 */
public record Move(
        @Nullable String move,
        String result,
        long at,
        @Nullable String spelling) {
    public static final String MISSED = "-";

    public Move(@Nullable String move, String result, long at) {
        this(move, result, at, null);
    }

    public Move later(long millis) {
        return new Move(move, result, at + millis, spelling);
    }

    public static Move missed(long at) {
        return new Move(null, MISSED, at);
    }
}
