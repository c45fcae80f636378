package tilerace.room;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tilerace.game.Lists;

/** A room's {@link Part}s. */
public record Parts(List<Part> all) {
    public <T extends Part> T get(Class<T> type) {
        for (int index = 0; index < all.size(); index++) {
            if (all.get(index).getClass() == type) {
                return type.cast(all.get(index));
            }
        }
        throw new IllegalStateException("The room has no " + type.getSimpleName());
    }

    /** Replaces the part of that type. */
    public Parts with(Part next) {
        return get(next.getClass()).equals(next)
                ? this
                : new Parts(Lists.map(all, part -> part.getClass() == next.getClass() ? next : part));
    }

    /** The fields that these parts add to a message. */
    public static Map<String, Object> shown(List<Part> parts) {
        if (parts.isEmpty()) {
            return Map.of();
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        parts.forEach(part -> fields.putAll(part.shown()));
        return fields;
    }
}
