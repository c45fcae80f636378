package tilerace.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tilerace.room.live.DamagedData;

/** Keeps damaged rows from failing any room but their own, and logs each such room once. */
final class DamagedRooms {
    private static final Logger LOG = LoggerFactory.getLogger(DamagedRooms.class);
    private static final int ROOMS_REMEMBERED = 10_000;

    private final Cache<String, Boolean> logged =
            Caffeine.newBuilder().maximumSize(ROOMS_REMEMBERED).build();

    /** Runs statements that concern one room. */
    <T> T inRoom(String code, Supplier<T> statements) {
        try {
            return statements.get();
        } catch (DamagedData damage) {
            log(code, damage);
            throw damage;
        }
    }

    /** Runs a statement for many rooms. If it meets damage, runs it for each, and returns those for which it failed. */
    <T> Map<T, DamagedData> skipping(List<T> items, Function<T, String> roomOf, Consumer<List<T>> statement) {
        try {
            statement.accept(items);
            return Map.of();
        } catch (DamagedData damage) {
            if (items.size() == 1) {
                log(roomOf.apply(items.get(0)), damage);
                return Map.of(items.get(0), damage);
            }
            Map<T, DamagedData> failed = new HashMap<>();
            items.forEach(item -> failed.putAll(skipping(List.of(item), roomOf, statement)));
            return failed;
        }
    }

    private void log(String code, DamagedData damage) {
        if (logged.asMap().putIfAbsent(code, true) == null) {
            LOG.error(
                    "Room {} has damaged data, and other rooms go on. See \"Damaged data\" in docs/operators/running-a-server.md. {}",
                    code,
                    damage.getMessage());
        }
    }
}
