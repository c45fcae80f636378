package tilerace.room.vote;

import java.util.Map;

/**
 * How a ballot stands.
 *
 * @param counts the leading moves, the one that would be played first
 * @param total all who have voted
 */
public record Tally(int round, int version, Map<String, Integer> counts, int total, long closesAt) {}
