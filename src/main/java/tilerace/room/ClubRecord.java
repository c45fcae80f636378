package tilerace.room;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A member's row in a club's table. A day without a guess is not played; like a failure, it ends the streak. Days are
 * counted since 1970.
 *
 * @param firsts days ranked first
 * @param distribution days solved in one try, in two, and so on
 * @param recent the week up to the last day played, oldest first
 */
@RecordBuilder
public record ClubRecord(
        int played,
        int firsts,
        List<Integer> distribution,
        int streak,
        int bestStreak,
        long lastSolvedDay,
        long lastPlayedDay,
        List<Result> recent)
        implements ClubRecordBuilder.With {

    public static final ClubRecord EMPTY = new ClubRecord(0, 0, Collections.nCopies(6, 0), 0, 0, 0, 0, List.of());

    private static final int DAYS_RECENT = 7;

    /** One day that was played. {@code tries} is absent for a failure. */
    public record Result(long day, @Nullable Integer tries) {}

    public int wins() {
        return distribution.stream().mapToInt(Integer::intValue).sum();
    }

    public @Nullable Double meanTries() {
        int tries = IntStream.range(0, distribution.size())
                .map(i -> (i + 1) * distribution.get(i))
                .sum();
        return wins() == 0 ? null : Math.round(100.0 * tries / wins()) / 100.0;
    }

    public ClubRecord with(Result result) {
        // A later day is among the recent ones only if the clock was wrong.
        Stream<Result> earlier =
                recent.stream().filter(kept -> kept.day() < result.day() && kept.day() > result.day() - DAYS_RECENT);
        ClubRecord noted = withPlayed(played + 1)
                .withLastPlayedDay(result.day())
                .withRecent(Stream.concat(earlier, Stream.of(result)).toList());
        Integer tries = result.tries();
        if (tries == null) {
            return noted.withStreak(0);
        }
        List<Integer> counts = new ArrayList<>(distribution);
        counts.set(tries - 1, counts.get(tries - 1) + 1);
        return noted.withDistribution(List.copyOf(counts)).withStreakUpTo(result.day(), asOf(result.day()).streak + 1);
    }

    public ClubRecord withStreakUpTo(long day, int days) {
        return withStreak(days).withBestStreak(Math.max(bestStreak, days)).withLastSolvedDay(day);
    }

    /** The record as that day opens. */
    public ClubRecord asOf(long day) {
        return lastSolvedDay >= day - 1 ? this : withStreak(0);
    }

    public long daysPlayedInWeekTo(long day) {
        return recent.stream()
                .filter(result -> result.day() > day - DAYS_RECENT)
                .count();
    }
}
