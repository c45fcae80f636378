package tilerace.room.format;

import static java.util.Objects.requireNonNull;

import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.round.Clocks;
import tilerace.round.Round;

/** Once the host has started it, each round follows the last after a break, for as long as anybody watches. */
final class EndlessRounds implements RoomFormat {

    @Override
    public NextRound next(RoomState state, long now) {
        return new NextRound(null, NextRound.clocks(state.settings(), now), false, false);
    }

    @Override
    public long opensAt(RoomState state) {
        Round round = state.round();
        return round == null || round.pausedAt() != null || round.clocks().nextAt() == null
                ? Clocks.NEVER
                : round.clocks().nextAt();
    }

    @Override
    public RoomState recorded(RoomState before, RoomState after, long now) {
        Round round = requireNonNull(after.round());
        long nextAt = now + round.settings().get(RoomSettings.PAUSE_SECONDS) * 1000L;
        return round.over() ? after.withRound(round.withClocks(round.clocks().stopped(nextAt))) : after;
    }

    @Override
    public boolean endless() {
        return true;
    }
}
