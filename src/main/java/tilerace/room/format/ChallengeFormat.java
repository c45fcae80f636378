package tilerace.room.format;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import tilerace.game.Setting;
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
    private static final List<Setting<?>> TERMS = List.of(RoomSettings.DAYS, RoomSettings.DUE_TIME, Setting.ZONE);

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
        return new NextRound(new Schedule.Challenge(), Clocks.from(now, dueAt(now, state.settings())), false, false);
    }

    /** A running challenge follows the room's {@code days} and {@code dueTime}. */
    public static RoomState withDueDateMoved(RoomState state) {
        Round round = state.runningRound().orElse(null);
        if (round == null || !(round.schedule() instanceof Schedule.Challenge)) {
            return state;
        }

        Settings terms = round.settings().taking(TERMS, state.settings());
        long was = dueAt(round.clocks().startsAt(), round.settings());
        long due = dueAt(round.clocks().startsAt(), terms);
        if (due == was) {
            return state;
        }
        long givenBack = requireNonNull(round.clocks().endsAt()) - was;
        return state.withRound(
                round.withClocks(round.clocks().withEndsAt(due + givenBack)).withSettings(terms));
    }

    /** A time of day that people have been told stands after an outage, unless it came during the outage. */
    public static boolean keepsDueTime(Round round, long upAt) {
        return round.schedule() instanceof Schedule.Challenge
                && round.settings().find(RoomSettings.DUE_TIME).isPresent()
                && Clocks.orNever(round.clocks().endsAt()) > upAt;
    }

    private static long dueAt(long openedAt, Settings settings) {
        int days = settings.get(RoomSettings.DAYS);
        return settings.find(RoomSettings.DUE_TIME)
                .map(time -> settings.dateAt(openedAt).plusDays(days).atTime(LocalTime.parse(time)))
                .map(due -> due.atZone(settings.zone()).toInstant().toEpochMilli())
                .orElse(openedAt + Duration.ofDays(days).toMillis());
    }
}
