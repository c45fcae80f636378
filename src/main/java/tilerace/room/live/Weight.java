package tilerace.room.live;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the heap that stored data takes. All of it is made of records, collections, maps and plain values, so a new
 * kind of part is weighed without saying how. It errs on the high side: shared objects count each time.
 */
final class Weight {
    private static final int OBJECT = 24;
    private static final int FIELD = 8;
    private static final int MAP_ENTRY = 48;
    private static final Map<Class<?>, Shape> SHAPES = new ConcurrentHashMap<>();

    private record Shape(int ownBytes, List<Field> references) {}

    private Weight() {}

    static long of(@Nullable Object value) {
        if (value == null || value instanceof Enum) {
            return 0;
        }
        long bytes = OBJECT;
        if (value instanceof String text) {
            bytes += OBJECT + (long) Character.BYTES * text.length();
        } else if (value instanceof Record record) {
            bytes += ofComponents(record);
        } else if (value instanceof Collection<?> items) {
            for (Object item : items) {
                bytes += FIELD + of(item);
            }
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                bytes += MAP_ENTRY + of(entry.getKey()) + of(entry.getValue());
            }
        }
        return bytes;
    }

    private static long ofComponents(Record record) {
        Shape shape = SHAPES.computeIfAbsent(record.getClass(), Weight::shapeOf);
        long bytes = shape.ownBytes();
        try {
            for (Field field : shape.references()) {
                bytes += of(field.get(record));
            }
        } catch (IllegalAccessException closed) {
            throw new IllegalStateException(closed);
        }
        return bytes;
    }

    private static Shape shapeOf(Class<?> type) {
        List<Field> references = Stream.of(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers())
                        && !field.getType().isPrimitive())
                .toList();
        references.forEach(field -> field.setAccessible(true));
        return new Shape(FIELD * type.getRecordComponents().length, references);
    }
}
