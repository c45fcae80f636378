package tilerace.room.format;

import org.jspecify.annotations.Nullable;
import tilerace.game.Settings;
import tilerace.room.RoomState;
import tilerace.round.Clocks;
import tilerace.round.RoundSettings;
import tilerace.round.Schedule;
import tilerace.text.ErrorCode;

/**
 * A format's plan for a round, before its puzzle is dealt.
 *
 * @param due whether its time has come, so that nobody in particular starts it
 */
public record NextRound(@Nullable Schedule schedule, Clocks clocks, boolean due, boolean resetsScores) {
    /** A round for those who are seated, which begins after the countdown. */
    static NextRound afterCountdown(RoomState state, @Nullable Schedule schedule, boolean resetsScores, long now) {
        requireSomebody(state);
        return new NextRound(schedule, clocks(state.settings(), now), false, resetsScores);
    }

    static Clocks clocks(Settings settings, long now) {
        long startsAt = now + settings.get(RoundSettings.COUNTDOWN_SECONDS) * 1000L;
        int seconds = settings.get(RoundSettings.ROUND_SECONDS);
        return Clocks.from(startsAt, seconds == 0 ? null : startsAt + seconds * 1000L);
    }

    static void requireSomebody(RoomState state) {
        if (state.seated().isEmpty()) {
            throw ErrorCode.NOT_PLAYING.because("nobody").refusal();
        }
    }
}
