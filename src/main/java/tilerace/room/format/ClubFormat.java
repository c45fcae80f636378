package tilerace.room.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.Objects;
import tilerace.game.Settings;
import tilerace.game.Status;
import tilerace.room.ClubRecord;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.mode.Mode;
import tilerace.round.Clocks;
import tilerace.round.Player;
import tilerace.round.Race;
import tilerace.round.RankBy;
import tilerace.round.Round;
import tilerace.round.RoundSettings;
import tilerace.round.Schedule;
import tilerace.text.ErrorCode;

/** A standing room with one round a day. A day opens when a member first comes, so an empty day stores nothing. */
final class ClubFormat implements RoomFormat {
    private static final int DAYS_TO_MISS_AN_OWNER = 30;
    private static final int DAYS_A_WEEK_OF_A_REGULAR = 3;

    @Override
    public Settings enforce(Settings settings, Mode mode) {
        if (!mode.dealer().dealsDaily(settings) || !(mode.pace() instanceof Race)) {
            throw ErrorCode.BAD_SETTINGS.because("club").refusal();
        }
        // Members play hours apart, so a visible guess would spoil the day.
        if (RoundSettings.sharesMoves(settings)) {
            throw ErrorCode.BAD_SETTINGS.because("clubSight").refusal();
        }
        return settings.with(RoundSettings.RANK_BY, RankBy.TRIES).with(RoomSettings.ROUNDS, 0);
    }

    @Override
    public NextRound next(RoomState state, long now) {
        NextRound.requireSomebody(state);
        if (opensAt(state) > now) {
            throw ErrorCode.DAY_OVER.refusal();
        }
        return today(state, now);
    }

    static NextRound today(RoomState state, long now) {
        long today = state.settings().dateAt(now).toEpochDay();
        return new NextRound(new Schedule.Day(today), Clocks.from(now, startOf(today + 1, state)), true, false);
    }

    @Override
    public long opensAt(RoomState state) {
        if (state.playing()) {
            return Clocks.NEVER;
        }
        Round last = state.round();
        return last != null && last.schedule() instanceof Schedule.Day day ? startOf(day.day() + 1, state) : 0;
    }

    @Override
    public RoomState recorded(RoomState before, RoomState after, long now) {
        Round round = requireNonNull(after.round());
        long day = dayOf(round);
        return after.eachSeat(seat -> {
            Player player = seat.player();
            ClubRecord record = recordOf(seat).asOf(day);
            if (player != null && finishes(player, before)) {
                record = record.with(new ClubRecord.Result(
                        day, player.is(Status.SOLVED) ? player.board().tries() : null));
            }
            if (player == null || !round.over()) {
                return seat.withMember(seat.member().withRecord(record));
            }
            int firsts = record.firsts() + (Objects.equals(player.rank(), 1) ? 1 : 0);
            // Whoever made no guess has skipped the day, not failed it, and so has no board.
            return seat.withMember(
                            seat.member().withRecord(record.withFirsts(firsts).asOf(day + 1)))
                    .withPlayer(player.hasMoved() ? player : null);
        });
    }

    /** A board that a kick has closed is not finished, since it may be given back. */
    private static boolean finishes(Player player, RoomState before) {
        return !player.open()
                && player.hasMoved()
                && player.beforeKick() == null
                && before.seat(player.id())
                        .map(Seat::player)
                        .filter(Player::open)
                        .isPresent();
    }

    /**
     * Members are mostly offline, so an owner has gone only after a month without a guess. Only a regular takes over,
     * or the first to come back from a holiday would.
     */
    @Override
    public boolean passesTo(Seat candidate, RoomState state) {
        Round round = state.round();
        if (round == null
                || !(round.schedule() instanceof Schedule.Day today)
                || round.number() <= DAYS_TO_MISS_AN_OWNER) {
            return false;
        }
        return recordOf(candidate).daysPlayedInWeekTo(today.day()) >= DAYS_A_WEEK_OF_A_REGULAR
                && state.occupied(state.owner())
                        .filter(owner -> !hasGuessed(owner)
                                && today.day() - recordOf(owner).lastPlayedDay() > DAYS_TO_MISS_AN_OWNER)
                        .isPresent();
    }

    static ClubRecord recordOf(Seat seat) {
        return requireNonNullElse(seat.member().record(), ClubRecord.EMPTY);
    }

    static long dayOf(Round round) {
        return ((Schedule.Day) requireNonNull(round.schedule())).day();
    }

    static boolean hasGuessed(Seat seat) {
        return seat.player() != null && seat.player().hasMoved();
    }

    private static long startOf(long day, RoomState state) {
        return LocalDate.ofEpochDay(day)
                .atStartOfDay(state.settings().zone())
                .toInstant()
                .toEpochMilli();
    }
}
