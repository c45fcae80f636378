package tilerace.round;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.game.Puzzle;
import tilerace.game.Settings;

/**
 * What all the players of a round share.
 *
 * @param settings as they were when it started
 * @param clubDay in a club, the round's date as days since 1970
 * @param crossing in survival, the step and the pot
 * @param puzzle in a word game, what is known of the word
 * @param sharedRanks whether equal tries share a rank, which they did not in the first release's clubs
 * @param opener who moved first in the room's latest round of turns, this one included
 */
public record Round(
        int number,
        boolean over,
        Settings settings,
        String secret,
        @Nullable Daily daily,
        @Nullable Series series,
        @Nullable Long clubDay,
        Clocks clocks,
        @Nullable Crossing crossing,
        @Nullable Pauses pauses,
        @Nullable Puzzle puzzle,
        boolean sharedRanks,
        @Nullable String opener) {

    public Round {
        // The first release stored no puzzle.
        if (puzzle == null && "wordle".equals(settings.values().get("game"))) {
            puzzle = Puzzle.CLASSIC;
        }
    }

    /** The settings that the game plays this round by. */
    public Settings gameSettings() {
        return puzzle == null ? settings : Puzzle.inForce(settings, puzzle.language(), puzzle.length());
    }

    public boolean wasSetBy(@Nullable String guest) {
        return puzzle != null && guest != null && guest.equals(puzzle.setter());
    }

    public Round with(Clocks next) {
        return changed(copy -> copy.clocks = next);
    }

    /** The same round, no longer leading to another. */
    public Round outOfSeries() {
        return changed(copy -> {
            copy.series = null;
            copy.clocks = clocks.stopped(null);
        });
    }

    /** The same round, as the last of its series. */
    public Round lastOfSeries() {
        return series == null ? outOfSeries() : inSeries(new Series(series.number(), series.number()));
    }

    /** The same round, in a series of another length. If that makes it the last, no other follows. */
    public Round inSeries(Series next) {
        return changed(copy -> {
            copy.series = next;
            copy.clocks = next.finished() ? clocks.stopped(null) : clocks;
        });
    }

    public Round ended() {
        return changed(copy -> {
            copy.over = true;
            copy.clocks = clocks.stopped(null);
        });
    }

    Round with(Crossing next) {
        return changed(copy -> copy.crossing = next);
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
        return with(Objects.requireNonNullElse(pauses, Pauses.NONE).beginning(now));
    }

    /** Goes on with the time that was left on each clock. */
    public Round unpaused(long now) {
        Long pausedAt = pausedAt();
        return pausedAt == null
                ? this
                : with(clocks.postponed(pausedAt, now))
                        .with(requireNonNull(pauses).ending(now));
    }

    /** The time between two moments of the round, less its pauses. */
    public long millisPlayed(long from, long until) {
        return Math.max(0, until - from - (pauses == null ? 0 : pauses.millisBetween(from, until)));
    }

    private Round with(Pauses next) {
        return changed(copy -> copy.pauses = next);
    }

    public Round openedBy(@Nullable String player) {
        return changed(copy -> copy.opener = player);
    }

    /** The same puzzle, running again as the room's round of that number. */
    public Round reopenedAs(int next) {
        return changed(copy -> {
            copy.number = next;
            copy.over = false;
        });
    }

    /** With every time on a clock that has been set forward by so much. */
    public Round stepped(long millis) {
        Round moved = with(clocks.stepped(millis));
        return pauses == null ? moved : moved.with(pauses.stepped(millis));
    }

    private Round changed(Consumer<Copy> change) {
        Copy copy = new Copy();
        change.accept(copy);
        return new Round(
                copy.number,
                copy.over,
                settings,
                secret,
                daily,
                copy.series,
                clubDay,
                copy.clocks,
                copy.crossing,
                copy.pauses,
                puzzle,
                sharedRanks,
                copy.opener);
    }

    /** The components that can change, so that each method above names only those that it does. */
    private final class Copy {
        int number = Round.this.number;
        boolean over = Round.this.over;

        @Nullable
        Series series = Round.this.series;

        Clocks clocks = Round.this.clocks;

        @Nullable
        Crossing crossing = Round.this.crossing;

        @Nullable
        Pauses pauses = Round.this.pauses;

        @Nullable
        String opener = Round.this.opener;
    }
}
