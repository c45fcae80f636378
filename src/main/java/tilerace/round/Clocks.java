package tilerace.round;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * A round's deadlines. They are data, so they survive a restart; a timer only asks someone to look at them.
 *
 * @param startsAt the end of the countdown
 * @param turnOpenedAt when the current turn or beat began, from which thinking time runs
 * @param nextAt when the next round of a series starts
 */
@RecordBuilder
public record Clocks(
        long startsAt,
        @Nullable Long endsAt,
        long turnOpenedAt,
        @Nullable Long turnEndsAt,
        @Nullable Long nextAt) implements ClocksBuilder.With {
    public static final long NEVER = Long.MAX_VALUE;

    public static Clocks from(long startsAt, @Nullable Long endsAt) {
        return new Clocks(startsAt, endsAt, startsAt, null, null);
    }

    public long nextDeadline() {
        return Math.min(orNever(endsAt), Math.min(orNever(turnEndsAt), orNever(nextAt)));
    }

    Clocks endingBy(long time) {
        return withEndsAt(Math.min(time, orNever(endsAt)));
    }

    /** Opens a turn; {@code seconds} is 0 for one without a clock. */
    Clocks turnFrom(long now, int seconds) {
        long opensAt = Math.max(now, startsAt);
        return withTurnOpenedAt(opensAt).withTurnEndsAt(seconds == 0 ? null : opensAt + seconds * 1000L);
    }

    public Clocks stopped(@Nullable Long nextRoundAt) {
        return new Clocks(startsAt, null, turnOpenedAt, null, nextRoundAt);
    }

    /** Gives back the time between two moments. A running turn gets its whole length, as players must reconnect. */
    public Clocks afterOutage(long downAt, long upAt, int turnSeconds) {
        Clocks later = postponed(downAt, upAt);
        return later.withTurnEndsAt(turnEndsAt == null ? null : Math.max(upAt, later.startsAt) + turnSeconds * 1000L);
    }

    /** The same time left at {@code until} as there was at {@code from}. */
    Clocks postponed(long from, long until) {
        Clocks later = stepped(until - from);
        return startsAt > from ? later : later.withStartsAt(startsAt);
    }

    /** The same moments on a clock that has been set forward by so much. */
    Clocks stepped(long millis) {
        return new Clocks(
                startsAt + millis,
                later(endsAt, millis),
                turnOpenedAt + millis,
                later(turnEndsAt, millis),
                later(nextAt, millis));
    }

    public static long orNever(@Nullable Long deadline) {
        return deadline == null ? NEVER : deadline;
    }

    private static @Nullable Long later(@Nullable Long deadline, long millis) {
        return deadline == null ? null : deadline + millis;
    }
}
