package tilerace.room.format;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import tilerace.game.Settings;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.mode.Mode;
import tilerace.round.Clocks;
import tilerace.round.Race;
import tilerace.round.RankBy;
import tilerace.round.Round;
import tilerace.round.RoundSettings;
import tilerace.round.Schedule;
import tilerace.text.ErrorCode;

/** One race that friends play whenever they like, for some days. */
public final class ChallengeFormat implements RoomFormat {

    @Override
    public Settings enforce(Settings settings, Mode mode) {
        if (settings.get(RoomSettings.CLUB)) {
            throw ErrorCode.BAD_SETTINGS.because("challengeClub").refusal();
        }
        // Friends play days apart, so a visible move would spoil it for the later ones.
        if (RoundSettings.sharesMoves(settings)) {
            throw ErrorCode.BAD_SETTINGS.because("challengeSight").refusal();
        }
        return settings.with(RoundSettings.PACE, Race.NAME)
                .with(RoundSettings.RANK_BY, RankBy.TRIES)
                .with(RoomSettings.ROUNDS, 0);
    }

    @Override
    public NextRound next(RoomState state, long now) {
        return new NextRound(new Schedule.Challenge(), Clocks.from(now, now + openFor(state.settings())), false, false);
    }


    /** A running challenge follows the room's {@code days}. */
    public static RoomState withDueDateMoved(RoomState state) {
        Round round = state.runningRound().orElse(null);
        if (round == null
                || !(round.schedule() instanceof Schedule.Challenge)
                || openFor(state.settings()) == openFor(round.settings())) {
            return state;
        }

        long endsAt = requireNonNull(round.clocks().endsAt()) + openFor(state.settings()) - openFor(round.settings());
        return state.withRound(round.withClocks(round.clocks().withEndsAt(endsAt))
                .withSettings(round.settings()
                        .with(RoomSettings.DAYS, state.settings().get(RoomSettings.DAYS))));
    }

    private static long openFor(Settings settings) {
        return Duration.ofDays(settings.get(RoomSettings.DAYS)).toMillis();
    }
}
