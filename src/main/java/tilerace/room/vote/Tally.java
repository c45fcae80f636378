package tilerace.room.vote;

import java.util.Map;

/**
 * How a ballot stands.
 *
 * @param counts the leading moves, the one that would be played first
 * @param spellings how those moves were written, where that differs from their stored form
 * @param total all who have voted
 */
public record Tally(
        int round, int version, Map<String, Integer> counts, Map<String, String> spellings, int total, long closesAt) {

    /** The move to play, as its first voter wrote it. */
    public String leader() {
        String move = counts.keySet().iterator().next();
        return spellings.getOrDefault(move, move);
    }
}
