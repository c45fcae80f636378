package tilerace.game;

import org.jspecify.annotations.Nullable;

/**
 * A move that its game has checked, and that has not been played yet.
 *
 * @param move its stored form, which is the same however it was typed
 * @param spelling how it is written, where that differs from the stored form
 */
public record AcceptedMove(String move, @Nullable String spelling) {
    public static AcceptedMove of(String move) {
        return new AcceptedMove(move, null);
    }
}
