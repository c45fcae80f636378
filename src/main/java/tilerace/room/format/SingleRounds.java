package tilerace.room.format;

import tilerace.room.RoomState;

/** The host starts each round, and the scores run on. */
final class SingleRounds implements RoomFormat {
    @Override
    public NextRound next(RoomState state, long now) {
        boolean afterSeries = state.round() != null && state.round().series() != null;
        return NextRound.afterCountdown(state, null, afterSeries, now);
    }
}
