package tilerace.room.format;

import java.time.Duration;
import tilerace.game.Settings;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.mode.Mode;
import tilerace.round.Clocks;
import tilerace.round.Race;
import tilerace.round.RankBy;
import tilerace.round.RoundSettings;
import tilerace.round.Schedule;
import tilerace.text.ErrorCode;

/** One race that friends play whenever they like, for a week. */
final class ChallengeFormat implements RoomFormat {
    private static final Duration OPEN_FOR = Duration.ofDays(7);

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
        return new NextRound(new Schedule.Challenge(), Clocks.from(now, now + OPEN_FOR.toMillis()), false, false);
    }

    @Override
    public boolean asynchronous() {
        return true;
    }
}
