package tilerace.game;

import org.jspecify.annotations.Nullable;

/** What one game keeps about a round, its secret included. It is a record, which only that game looks into. */
public interface Puzzle {
    /** A record whose components are sent as fields of the round. It must have none that could hold the secret. */
    interface Shown {}

    /**
     * The secret, as it is told.
     *
     * @param spelling how it is written, where that differs from the move that finds it
     */
    record Solution(
            String solution,
            @Nullable String spelling,
            @Nullable String meaning) {
        public String written() {
            return spelling == null ? solution : spelling;
        }
    }

    /** What everybody may know while the round runs. */
    default @Nullable Shown shown() {
        return null;
    }

    Solution solution();

    /** Set if this is the puzzle of a day. */
    default @Nullable Daily daily() {
        return null;
    }
}
