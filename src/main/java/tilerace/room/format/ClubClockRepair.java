package tilerace.room.format;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Status;
import tilerace.room.ClubRecord;
import tilerace.room.CurrentClass;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.mode.Dealer;
import tilerace.round.Clocks;
import tilerace.round.Player;
import tilerace.round.Round;

/**
 * Keeps a club on today's date when the clock is wrong for a while. A jump to another date can't be told from a night
 * switched off, so the club follows it, but saves the day that it leaves. If the clock comes back, so does that day.
 */
public final class ClubClockRepair {
    private static final int DAYS_KEPT = 3;

    private final RoomState state;
    private final Round round;
    private final long now;
    private final long day;
    private final long today;
    private final List<SavedDays.Saved> saved;

    /**
     * How a club gets back to today.
     *
     * @param state with its records put right, and with today's round and boards if those were saved
     * @param plan today's round, if it has to be dealt
     */
    public record Reopening(RoomState state, @Nullable NextRound plan) {}

    /** The room's latest round must be a club's. */
    public ClubClockRepair(RoomState state, long now) {
        this.state = state;
        this.round = requireNonNull(state.round());
        this.now = now;
        this.day = ClubFormat.dayOf(round);
        this.today = round.settings().dateAt(now).toEpochDay();
        this.saved = state.part(SavedDays.class).days();
    }

    /** Saves the day that is about to close, if a break in time is what closes it. */
    public RoomState beforeClosing(boolean broken) {
        if (today <= day) {
            return state;
        }
        // A clock that has run on through a few midnights is taken to be right.
        return saving(
                broken
                        ? withCurrentDay()
                        : saved.stream()
                                .filter(earlier -> earlier.round().number() > round.number() - DAYS_KEPT)
                                .toList());
    }

    /** Empty while the club is on the date that it should be. */
    public Optional<Reopening> reopening(Dealer dealer) {
        if (!state.settings().get(RoomSettings.CLUB)) {
            return Optional.empty();
        }
        SavedDays.Saved latest = saved.stream()
                .filter(kept -> kept.day() <= today)
                .max(Comparator.comparingLong(SavedDays.Saved::day)
                        .thenComparingInt(kept -> kept.round().number()))
                .orElse(null);
        // A day that the clock comes back from is kept too, in case it was right after all.
        List<SavedDays.Saved> kept = today < day ? withCurrentDay() : saved;
        if (latest != null && latest.day() == today && (day != today || latest.cutShort())) {
            Clocks clocks = latest.round().clocks();
            Round again = latest.round().withClocks(Clocks.from(Math.min(clocks.startsAt(), now), clocks.endsAt()));
            return Optional.of(new Reopening(
                    repaired(Lists.without(kept, latest), latest, true).withRound(again), null));
        }
        // A day that was played to its end is not played again: the one that opened early lasts longer instead.
        boolean ahead = today < day && !dealer.hasPlayed(state, LocalDate.ofEpochDay(today));
        if (ahead || (latest != null && latest.day() > day)) {
            return Optional.of(new Reopening(repaired(kept, latest, false), ClubFormat.today(state, now)));
        }
        return Optional.empty();
    }

    private List<SavedDays.Saved> withCurrentDay() {
        return saved.stream().anyMatch(kept -> kept.round().number() == round.number())
                        || round.puzzle() instanceof CurrentClass.Withheld
                ? saved
                : Lists.plus(saved, new SavedDays.Saved(round, state.seats(), today > day && !round.over()));
    }

    private RoomState saving(List<SavedDays.Saved> days) {
        return state.with(new SavedDays(Lists.last(DAYS_KEPT, days)));
    }

    private RoomState repaired(List<SavedDays.Saved> days, SavedDays.@Nullable Saved from, boolean restores) {
        return saving(days)
                .dropping(state.seats().stream().filter(Seat::left).toList())
                .eachSeat(seat -> corrected(seat, from, restores));
    }

    /** A member keeps whatever they played while the date was wrong, and the streak that they had before. */
    private Seat corrected(Seat seat, SavedDays.@Nullable Saved from, boolean restores) {
        Seat before = from == null ? null : from.seatOf(seat.member()).orElse(null);
        Player player = restores && before != null ? before.heldBy(seat.guest()).player() : null;
        Seat open = player != null && requireNonNull(from).cutShort() ? withoutClosing(seat, player, from) : seat;
        ClubRecord current = ClubFormat.recordOf(open);
        int streak = current.asOf(today).streak();
        if (before != null) {
            ClubRecord earlier = ClubFormat.recordOf(before);
            streak = Math.max(
                    streak, streakSince(earlier, current, requireNonNull(from).day() <= day));
            current = current.withRecent(earlier.recent());
        }
        boolean solvedToday = player != null && player.is(Status.SOLVED);
        ClubRecord record = current.withStreakUpTo(solvedToday ? today : today - 1, streak)
                .withLastPlayedDay(Math.min(today, current.lastPlayedDay()));
        return open.withPlayer(player).changing(member -> member.withRecord(record));
    }

    /** Takes back what closing the day gave, as it will close again: a failure, or a place and its points. */
    private static Seat withoutClosing(Seat seat, Player player, SavedDays.Saved closed) {
        ClubRecord record = ClubFormat.recordOf(seat);
        if (record.played() == 0 || !player.hasMoved()) {
            return seat;
        }
        int boards =
                (int) closed.seats().stream().filter(ClubFormat::hasGuessed).count();
        int firsts = Objects.equals(player.rank(), 1) ? 1 : 0;
        return seat.changing(member -> member.withScore(Math.max(0, member.score() - player.points(boards)))
                .withRecord(record.withPlayed(record.played() - (player.open() ? 1 : 0))
                        .withFirsts(Math.max(0, record.firsts() - firsts))));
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
