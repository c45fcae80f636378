package tilerace.limit;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** How many of something each key has under way. A key with none takes no memory. Safe from any thread. */
public final class Counts {
    private final Map<String, Integer> byKey = new ConcurrentHashMap<>();

    /** Returns the new count. */
    public int increment(String key) {
        return byKey.merge(key, 1, Integer::sum);
    }

    public void decrement(String key) {
        byKey.computeIfPresent(key, (same, count) -> count == 1 ? null : count - 1);
    }

    public int of(String key) {
        return byKey.getOrDefault(key, 0);
    }

    /** The keys that have any. */
    Set<String> keys() {
        return byKey.keySet();
    }
}
