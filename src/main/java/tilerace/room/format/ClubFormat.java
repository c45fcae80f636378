package tilerace.room.format;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tilerace.game.Game;
import tilerace.game.Settings;
import tilerace.game.Status;
import tilerace.room.ClubRecord;
import tilerace.room.PrivateState;
import tilerace.room.Reason;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.Clocks;
import tilerace.round.OpenRace;
import tilerace.round.Pace;
import tilerace.round.PaceRules;
import tilerace.round.Player;
import tilerace.round.RankBy;
import tilerace.round.RivalsSee;
import tilerace.round.Round;
import tilerace.round.RoundSettings;

/** A standing room with one round a day. A day opens when a member first comes, so an empty day stores nothing. */
final class ClubFormat implements RoomFormat {
    private static final int DAYS_TO_MISS_A_HOST = 30;
    private static final int DAYS_A_WEEK_OF_A_REGULAR = 3;

    @Override
    public Settings enforce(Settings settings, Game game) {
        if (!game.dealsDaily(settings) || settings.get(RoundSettings.PACE) != Pace.RACE) {
            throw Reason.BAD_SETTINGS_CLUB.refusal();
        }
        // Members play hours apart, so a visible guess would spoil the day.
        if (settings.get(RoundSettings.RIVALS_SEE) == RivalsSee.MOVES) {
            throw Reason.BAD_SETTINGS_CLUB_SIGHT.refusal();
        }
        return settings.with(RoundSettings.RANK_BY, RankBy.TRIES).with(RoomSettings.ROUNDS, 0);
    }

    @Override
    public PaceRules pace(Settings settings) {
        return new OpenRace();
    }

    /** Opens today. */
    @Override
    public NextRound next(RoomState state, Game game, long now) {
        if (opensAt(state) > now) {
            throw Reason.DAY_OVER.refusal();
        }
        return today(state, game, now);
    }

    static NextRound today(RoomState state, Game game, long now) {
        long today = state.settings().dateAt(now).toEpochDay();
        List<Seat> members = state.seated().stream()
                .map(seat ->
                        seat.withRecord(recordOf(seat, state.settings(), game).asOf(today)))
                .toList();
        return new NextRound(members, null, today, Clocks.from(now, startOf(today + 1, state)), true, false);
    }

    @Override
    public long opensAt(RoomState state) {
        if (state.playing()) {
            return Clocks.NEVER;
        }
        Long lastDay = state.round() == null ? null : state.round().clubDay();
        return lastDay == null ? 0 : startOf(lastDay + 1, state);
    }

    @Override
    public boolean longLived() {
        return true;
    }

    @Override
    public boolean asynchronous() {
        return true;
    }

    /**
     * Members are mostly offline, so a host has gone only after a month without a guess. Only a regular takes over,
     * or the first to come back from a holiday would.
     */
    @Override
    public boolean replacesHost(Seat host, Seat candidate, @Nullable Round round) {
        Long today = round == null ? null : round.clubDay();
        ClubRecord hosts = host.record();
        ClubRecord candidates = candidate.record();
        if (today == null
                || hosts == null
                || candidates == null
                || requireNonNull(round).number() <= DAYS_TO_MISS_A_HOST) {
            return false;
        }
        return !hasGuessed(host.player())
                && today - hosts.lastPlayedDay() > DAYS_TO_MISS_A_HOST
                && candidates.daysPlayedInWeekTo(today) >= DAYS_A_WEEK_OF_A_REGULAR;
    }

    @Override
    public boolean followsCalendar() {
        return true;
    }

    @Override
    public PrivateState beforeClosing(RoomState state, long now, boolean broken) {
        return new ClubClockRepair(state, now).beforeClosing(broken);
    }

    @Override
    public Optional<Reopening> reopening(RoomState state, Function<Settings, Game> games, long now) {
        return state.settings().get(RoomSettings.CLUB)
                ? new ClubClockRepair(state, now).reopening(games.apply(state.settings()))
                : Optional.empty();
    }

    @Override
    public Seat joining(Seat seat, Round round, Game game) {
        return seat.withRecord(recordOf(seat, round.settings(), game).asOf(requireNonNull(round.clubDay())));
    }

    @Override
    public Seat played(Seat seat, Player player, Round round) {
        long day = requireNonNull(round.clubDay());
        ClubRecord record = requireNonNull(seat.record());
        boolean guessed = hasGuessed(player);
        if (guessed && requireNonNull(seat.player()).open() && !player.open()) {
            record =
                    player.is(Status.SOLVED) ? record.solved(day, player.board().tries()) : record.failed();
            record = record.noting(new ClubRecord.Result(
                    day, player.is(Status.SOLVED) ? player.board().tries() : null));
        }
        if (!round.over()) {
            return seat.withPlayer(player).withRecord(record);
        }
        // Whoever made no guess has skipped the day, not failed it, and so has no board.
        ClubRecord closed = (Objects.equals(player.rank(), 1) ? record.rankedFirst() : record).asOf(day + 1);
        return seat.withPlayer(guessed ? player : null).withRecord(closed);
    }

    /** A member who has lost would otherwise wait until midnight for the word. */
    @Override
    public boolean tellsSolution(Player player) {
        return player.is(Status.FAILED) || (player.is(Status.QUIT) && hasGuessed(player));
    }

    static ClubRecord recordOf(Seat seat, Settings settings, Game game) {
        ClubRecord record = seat.record();
        return record != null ? record : ClubRecord.empty(game.enoughTries(settings));
    }

    private static long startOf(long day, RoomState state) {
        return LocalDate.ofEpochDay(day)
                .atStartOfDay(state.settings().zone())
                .toInstant()
                .toEpochMilli();
    }

    static boolean hasGuessed(@Nullable Player player) {
        return player != null && !player.board().moves().isEmpty();
    }
}
