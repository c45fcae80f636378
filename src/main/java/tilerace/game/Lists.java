package tilerace.game;

import java.util.List;
import java.util.function.Function;

/** Makes immutable lists from others. Stored lists are written whole at each change, so most have a bound. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> earlier, T next) {
        Object[] longer = earlier.toArray(new Object[earlier.size() + 1]);
        longer[earlier.size()] = next;
        return listOf(longer);
    }

    /** A stream would cost more than the work itself, on the few seats and moves of a room. */
    public static <T, R> List<R> map(List<T> all, Function<T, R> mapper) {
        Object[] mapped = new Object[all.size()];
        for (int index = 0; index < mapped.length; index++) {
            mapped[index] = mapper.apply(all.get(index));
        }
        return listOf(mapped);
    }

    @SuppressWarnings("unchecked") // Each caller fills the array with elements of that type.
    private static <T> List<T> listOf(Object[] elements) {
        return (List<T>) List.of(elements);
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
