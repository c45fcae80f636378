package tilerace.room;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** For a part that a room has only once it is used. */
    public <T extends Part> Optional<T> find(Class<T> type) {
        return all.stream()
                .filter(part -> part.getClass() == type)
                .map(type::cast)
                .findFirst();
    }

    /** Replaces the part of that type, or adds it. */
    public Parts with(Part next) {
        if (all.contains(next)) {
            return this;
        }
        return new Parts(
                find(next.getClass()).isEmpty()
                        ? Lists.plus(all, next)
                        : Lists.map(all, part -> part.getClass() == next.getClass() ? next : part));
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
