package tilerace.room;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A member's row in a club's table. A day without a guess is not played; like a failure, it ends the streak.
 *
 * @param firsts days ranked first
 * @param distribution days solved in one try, in two, and so on
 * @param lastSolvedDay as days since 1970
 * @param recent the week up to the last day played, oldest first
 */
public record ClubRecord(
        int played,
        int firsts,
        List<Integer> distribution,
        int streak,
        int bestStreak,
        long lastSolvedDay,
        @Nullable List<Result> recent) {
    private static final int DAYS_RECENT = 7;

    /** One day that was played. {@code tries} is absent for a failure. */
    public record Result(long day, @Nullable Integer tries) {}

    public static ClubRecord empty(int mostTries) {
        return new ClubRecord(0, 0, Collections.nCopies(mostTries, 0), 0, 0, 0, null);
    }

    public int wins() {
        return distribution.stream().mapToInt(Integer::intValue).sum();
    }

    public @Nullable Double meanTries() {
        int tries = IntStream.range(0, distribution.size())
                .map(i -> (i + 1) * distribution.get(i))
                .sum();
        return wins() == 0 ? null : Math.round(100.0 * tries / wins()) / 100.0;
    }

    public ClubRecord solved(long day, int tries) {
        List<Integer> counts = new ArrayList<>(distribution);
        counts.set(tries - 1, counts.get(tries - 1) + 1);
        int run = asOf(day).streak + 1;
        return new ClubRecord(played + 1, firsts, List.copyOf(counts), run, Math.max(bestStreak, run), day, recent);
    }

    public ClubRecord failed() {
        return new ClubRecord(played + 1, firsts, distribution, 0, bestStreak, lastSolvedDay, recent);
    }

    public ClubRecord rankedFirst() {
        return new ClubRecord(played, firsts + 1, distribution, streak, bestStreak, lastSolvedDay, recent);
    }

    public ClubRecord withCounts(int days, int firstPlaces) {
        return new ClubRecord(days, firstPlaces, distribution, streak, bestStreak, lastSolvedDay, recent);
    }

    /** With a streak that runs up to that day. */
    public ClubRecord withStreak(int days, long until) {
        return new ClubRecord(played, firsts, distribution, days, Math.max(bestStreak, days), until, recent);
    }

    /** The record as that day opens. */
    public ClubRecord asOf(long day) {
        return lastSolvedDay >= day - 1
                ? this
                : new ClubRecord(played, firsts, distribution, 0, bestStreak, lastSolvedDay, recent);
    }

    public ClubRecord withRecent(@Nullable List<Result> days) {
        return new ClubRecord(played, firsts, distribution, streak, bestStreak, lastSolvedDay, days);
    }

    /** Keeps the week up to that day. A later day is there only if the clock was wrong. */
    public ClubRecord noting(Result result) {
        Stream<Result> earlier =
                recentDays().filter(kept -> kept.day() < result.day() && kept.day() > result.day() - DAYS_RECENT);
        return withRecent(Stream.concat(earlier, Stream.of(result)).toList());
    }

    /** As days since 1970, or 0. The first release kept only the last day that was solved. */
    public long lastPlayedDay() {
        return recentDays().mapToLong(Result::day).reduce(lastSolvedDay, Math::max);
    }

    public long daysPlayedInWeekTo(long day) {
        return recentDays().filter(result -> result.day() > day - DAYS_RECENT).count();
    }

    private Stream<Result> recentDays() {
        return Stream.ofNullable(recent).flatMap(List::stream);
    }
}
