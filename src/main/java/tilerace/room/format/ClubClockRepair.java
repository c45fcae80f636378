package tilerace.room.format;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Game;
import tilerace.game.History;
import tilerace.game.Lists;
import tilerace.game.Status;
import tilerace.room.ClubRecord;
import tilerace.room.PrivateState;
import tilerace.room.RoomState;
import tilerace.room.SavedDay;
import tilerace.room.Seat;
import tilerace.round.Clocks;
import tilerace.round.Player;
import tilerace.round.Round;

/**
 * Keeps a club on today's date when the clock is wrong for a while. A jump to another date can't be told from a night
 * switched off, so the club follows it, but saves the day that it leaves. If the clock comes back, so does that day.
 */
final class ClubClockRepair {
    private static final int DAYS_KEPT = 3;

    private final RoomState state;
    private final Round round;
    private final long now;
    private final long day;
    private final long today;
    private final List<SavedDay> saved;

    /** The room's latest round must be a club's. */
    ClubClockRepair(RoomState state, long now) {
        this.state = state;
        this.round = requireNonNull(state.round());
        this.now = now;
        this.day = requireNonNull(round.clubDay());
        this.today = round.settings().dateAt(now).toEpochDay();
        this.saved = Objects.requireNonNullElse(state.privateState().savedDays(), List.of());
    }

    /** Saves the day that is about to close, if a break in time is what closes it. */
    PrivateState beforeClosing(boolean broken) {
        if (today <= day) {
            return state.privateState();
        }
        // A clock that has run on through a few midnights is taken to be right.
        List<SavedDay> kept = broken
                ? withCurrentDay()
                : saved.stream()
                        .filter(earlier -> earlier.round().number() > round.number() - DAYS_KEPT)
                        .toList();
        return state.privateState().withSavedDays(Lists.last(DAYS_KEPT, kept));
    }

    private List<SavedDay> withCurrentDay() {
        return saved.stream().anyMatch(kept -> kept.round().number() == round.number())
                ? saved
                : Lists.plus(saved, new SavedDay(round, state.seats(), today > day && !round.over()));
    }

    /** Empty while the club is on the date that it should be. */
    Optional<Reopening> reopening(Game game) {
        SavedDay latest = saved.stream()
                .filter(kept -> kept.day() <= today)
                .max(Comparator.comparingLong(SavedDay::day)
                        .thenComparingInt(kept -> kept.round().number()))
                .orElse(null);
        if (latest != null && latest.day() == today && (day != today || latest.cutShort())) {
            return Optional.of(restoring(latest, game));
        }
        // A day that was played to its end is not played again: the one that opened early lasts longer instead.
        boolean isAhead =
                today < day && history().dates().stream().map(History::dateOf).noneMatch(date()::equals);
        boolean isBehind = latest != null && latest.day() > day;
        return isAhead || isBehind ? Optional.of(dealingToday(latest, game)) : Optional.empty();
    }

    /** Today was saved, and comes back with its boards. */
    private Reopening restoring(SavedDay savedToday, Game game) {
        List<String> dates = Lists.plus(
                history().dates(), History.dateKey(date(), savedToday.round().puzzle()));
        RoomState repaired = repaired(
                seat -> corrected(seat, savedToday, true, game), Lists.without(daysToKeep(), savedToday), dates);
        return new Reopening(repaired.with(startedByNow(savedToday.round())), null);
    }

    /** Today is a new day, and the streaks go on from the latest that was saved. */
    private Reopening dealingToday(@Nullable SavedDay latest, Game game) {
        RoomState repaired = repaired(
                seat -> corrected(seat, latest, false, game),
                daysToKeep(),
                history().dates());
        return new Reopening(repaired, ClubFormat.today(repaired, game, now));
    }

    /** A day that the clock comes back from is kept too, in case it was right after all. */
    private List<SavedDay> daysToKeep() {
        return today < day ? withCurrentDay() : saved;
    }

    private RoomState repaired(UnaryOperator<Seat> correction, List<SavedDay> days, List<String> playedDates) {
        // The words of the days that have not come yet are free again.
        List<String> upToToday = playedDates.stream()
                .filter(played -> History.dateOf(played).compareTo(date()) <= 0)
                .distinct()
                .toList();
        return state.withSeats(state.seated())
                .eachSeat(correction)
                .with(state.privateState()
                        .withSavedDays(Lists.last(DAYS_KEPT, days))
                        .with(new History(history().secrets(), upToToday)));
    }

    private String date() {
        return LocalDate.ofEpochDay(today).toString();
    }

    private History history() {
        return state.privateState().history();
    }

    private Round startedByNow(Round again) {
        return again.with(Clocks.from(
                Math.min(again.clocks().startsAt(), now), again.clocks().endsAt()));
    }

    /** A member keeps whatever they played while the date was wrong, and the streak that they had before. */
    private Seat corrected(Seat seat, @Nullable SavedDay from, boolean restores, Game game) {
        Seat before = from == null ? null : from.seat(seat.id()).orElse(null);
        Player player = restores && before != null ? before.player() : null;
        Seat open = player != null && requireNonNull(from).cutShort() ? withoutClosing(seat, player, from) : seat;
        ClubRecord current = ClubFormat.recordOf(open, state.settings(), game);
        int streak = current.asOf(today).streak();
        if (before != null && before.record() != null) {
            streak = Math.max(
                    streak,
                    streakSince(before.record(), current, requireNonNull(from).day() <= day));
            current = current.withRecent(before.record().recent());
        }
        boolean solvedToday = player != null && player.is(Status.SOLVED);
        return open.withPlayer(player).withRecord(current.withStreak(streak, solvedToday ? today : today - 1));
    }

    /** Takes back what closing the day gave, as it will close again: a failure, or a place and its points. */
    private static Seat withoutClosing(Seat seat, Player player, SavedDay closed) {
        ClubRecord record = seat.record();
        // Someone who left and came back meanwhile has a new record, which holds none of it.
        if (record == null || record.played() == 0 || !ClubFormat.hasGuessed(player)) {
            return seat;
        }

        int boards = (int) closed.seats().stream()
                .filter(other -> ClubFormat.hasGuessed(other.player()))
                .count();

        int firsts = Objects.equals(player.rank(), 1) ? 1 : 0;
        return seat.withScore(Math.max(0, seat.score() - player.points(boards)))
                .withRecord(record.withCounts(
                        record.played() - (player.open() ? 1 : 0), Math.max(0, record.firsts() - firsts)));
    }

    /** Later days add to a saved streak, or end it. Days that the clock went back to do neither. */
    private int streakSince(ClubRecord earlier, ClubRecord current, boolean laterDays) {
        int played = current.played() - earlier.played();
        if (!laterDays || played == 0) {
            return earlier.asOf(today).streak();
        }
        return current.wins() - earlier.wins() == played ? earlier.streak() + played : 0;
    }
}
