package tilerace.stomp.command;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;

/**
 * Reads a command's JSON object into its record. A component is required unless it is {@code @Nullable}, and nothing is
 * coerced. Jackson would not tell the sender what a wrong field takes.
 */
final class CommandBodies {
    private static final Map<Class<?>, String> JSON_TYPES =
            Map.of(String.class, "string", Integer.class, "integer", Boolean.class, "boolean", Map.class, "object");
    private static final Map<Class<?>, Shape> SHAPES = new ConcurrentHashMap<>();

    private record Shape(Constructor<?> constructor, List<Field> fields) {}

    private record Field(String name, Class<?> type, boolean optional) {
        @Nullable
        Object read(@Nullable Object value) {
            if (value == null && optional) {
                return null;
            }
            if (type.isInstance(value)) {
                return value;
            }
            if (!type.isEnum()) {
                throw ErrorCode.BAD_REQUEST.because("field").refusal(name, requireNonNull(JSON_TYPES.get(type)));
            }
            Map<String, ?> choices = Keywords.of(type);
            if (!choices.containsKey(value)) {
                throw ErrorCode.BAD_REQUEST.because("field").refusal(name, String.join(", ", choices.keySet()));
            }
            return choices.get(value);
        }
    }

    private CommandBodies() {}

    static <T> T read(Map<String, @Nullable Object> body, Class<T> type) {
        Shape shape = SHAPES.computeIfAbsent(type, CommandBodies::shapeOf);
        @Nullable Object[] values = new Object[shape.fields().size()];
        for (int index = 0; index < values.length; index++) {
            Field field = shape.fields().get(index);
            values[index] = field.read(body.get(field.name()));
        }
        return type.cast(BeanUtils.instantiateClass(shape.constructor(), values));
    }

    private static Shape shapeOf(Class<?> type) {
        return new Shape(
                BeanUtils.getResolvableConstructor(type),
                Stream.of(type.getRecordComponents())
                        .map(CommandBodies::fieldOf)
                        .toList());
    }

    private static Field fieldOf(RecordComponent component) {
        return new Field(
                component.getName(),
                component.getType(),
                component.getAnnotatedType().isAnnotationPresent(Nullable.class));
    }
}
