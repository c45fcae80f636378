package tilerace.room.format;

import static java.util.Objects.requireNonNull;

import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.round.Round;
import tilerace.round.Schedule;

/** A set number of rounds, scored from zero, each starting by itself after a pause. */
class SeriesFormat implements RoomFormat {
    @Override
    public NextRound next(RoomState state, long now) {
        int number = nextNumber(state);
        var series = new Schedule.Series(number, state.settings().get(RoomSettings.ROUNDS));
        return NextRound.afterCountdown(state, series, number == 1, now);
    }

    static int nextNumber(RoomState state) {
        Schedule.Series last = state.round() == null ? null : state.round().series();
        return last != null && !last.finished() && last.of() == state.settings().get(RoomSettings.ROUNDS)
                ? last.number() + 1
                : 1;
    }

    @Override
    public RoomState recorded(RoomState before, RoomState after, long now) {
        Round round = requireNonNull(after.round());
        if (!round.over() || requireNonNull(round.series()).finished()) {
            return after;
        }
        long nextAt = now + after.settings().with(nextSettings(after)).get(RoomSettings.PAUSE_SECONDS) * 1000L;
        return after.withRound(round.withClocks(round.clocks().stopped(nextAt)));
    }
}
