package tilerace.game;

import java.util.List;
import java.util.stream.Stream;

/** Immutable lists that grow at the end. Stored lists are written whole at each change, so most have a bound. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> earlier, T next) {
        return Stream.concat(earlier.stream(), Stream.of(next)).toList();
    }

    /** The last elements, up to that many. */
    public static <T> List<T> last(int most, List<T> all) {
        return List.copyOf(all.subList(Math.max(0, all.size() - most), all.size()));
    }

    /** Appends, and drops the earliest to keep at most that many. */
    public static <T> List<T> plusUpTo(int most, List<T> earlier, T next) {
        return last(most, plus(earlier, next));
    }

    public static <T> List<T> without(List<T> all, T unwanted) {
        return all.stream().filter(other -> !other.equals(unwanted)).toList();
    }
}
