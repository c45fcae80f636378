package tilerace.round;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;
import tilerace.game.Puzzle;
import tilerace.game.Settings;

/**
 * What all the players of a round share.
 *
 * @param settings as they were when it started
 * @param setter the guest who supplied the puzzle, and so only watches
 * @param opener who moved first in the room's latest round with an opener, this one included
 * @param firstPlaysOnly whether only a guest's first play of its daily puzzle, in whatever room, can rank in it
 * @param next the mode of the round that follows it in a game night
 */
@RecordBuilder
public record Round(
        int number,
        boolean over,
        Settings settings,
        Puzzle puzzle,
        @Nullable String setter,
        @Nullable Schedule schedule,
        Clocks clocks,
        @Nullable Pauses pauses,
        @Nullable String opener,
        boolean firstPlaysOnly,
        @Nullable Next next)
        implements RoundBuilder.With {

    public record Next(String game, String pace) {}

    public boolean wasSetBy(@Nullable String guest) {
        return guest != null && guest.equals(setter);
    }

    /** Whether people play it whenever they like, and not together. */
    public boolean asynchronous() {
        return schedule instanceof Schedule.Day || schedule instanceof Schedule.Challenge;
    }

    public boolean seatsArePrivate() {
        return RoundSettings.seatsArePrivate(settings);
    }

    public Schedule.@Nullable Series series() {
        return schedule instanceof Schedule.Series series ? series : null;
    }

    /** The same round, no longer leading to another. */
    public Round outOfSeries() {
        return series() == null ? this : withSchedule(null).withClocks(clocks.stopped(null));
    }

    /** The same round, in a series of that many. If that makes it the last, no other follows. */
    public Round inSeriesOf(int rounds) {
        var series = new Schedule.Series(requireNonNull(series()).number(), rounds);
        return withSchedule(series).withClocks(series.finished() ? clocks.stopped(null) : clocks);
    }

    public Round ended() {
        return withOver(true).withClocks(clocks.stopped(null));
    }

    /** When the host stopped the round, if it is stopped now. Its clocks then stand at that time. */
    public @Nullable Long pausedAt() {
        return pauses == null || !pausable() ? null : pauses.since();
    }

    /** A pause matters only while a clock has something left to stop. */
    public boolean pausable() {
        return !over || clocks.nextAt() != null;
    }

    public Round paused(long now) {
        return withPauses(requireNonNullElse(pauses, Pauses.NONE).beginning(now));
    }

    /** Goes on with the time that was left on each clock. */
    public Round resumed(long now) {
        Long pausedAt = pausedAt();
        return pausedAt == null
                ? this
                : withClocks(clocks.postponed(pausedAt, now))
                        .withPauses(requireNonNull(pauses).ending(now));
    }

    /** The time between two moments of the round, less its pauses. */
    public long millisPlayed(long from, long until) {
        return Math.max(0, until - from - (pauses == null ? 0 : pauses.millisBetween(from, until)));
    }

    /** With every time on a clock that has been set forward by so much. */
    public Round stepped(long millis) {
        return withClocks(clocks.stepped(millis)).withPauses(pauses == null ? null : pauses.stepped(millis));
    }

    /** The same round after a seat has passed from one guest to another. */
    public Round withSeatPassed(String from, String to) {
        return withSetter(wasSetBy(from) ? to : setter).withOpener(from.equals(opener) ? to : opener);
    }
}
