package tilerace.room.format;

import static java.util.Objects.requireNonNull;

import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.round.Round;
import tilerace.round.Schedule;

/** A set number of rounds, scored from zero, each starting by itself after a pause. */
final class SeriesFormat implements RoomFormat {
    @Override
    public NextRound next(RoomState state, long now) {
        int rounds = state.settings().get(RoomSettings.ROUNDS);
        Schedule.Series last = state.round() == null ? null : state.round().series();
        int number = last != null && !last.finished() && last.of() == rounds ? last.number() + 1 : 1;
        return NextRound.afterCountdown(state, new Schedule.Series(number, rounds), number == 1, now);
    }

    @Override
    public RoomState recorded(RoomState before, RoomState after, long now) {
        Round round = requireNonNull(after.round());
        if (!round.over() || requireNonNull(round.series()).finished()) {
            return after;
        }
        long nextAt = now + round.settings().get(RoomSettings.PAUSE_SECONDS) * 1000L;
        return after.withRound(round.withClocks(round.clocks().stopped(nextAt)));
    }
}
