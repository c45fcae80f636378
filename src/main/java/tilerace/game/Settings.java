package tilerace.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.github.benmanes.caffeine.cache.Interner;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilerace.text.Keywords;
import tilerace.text.RudeWords;

/** The values in effect, by name, as plain JSON values. */
public record Settings(@JsonValue Map<String, Object> values) {

    // Every move reads several settings. Rooms with equal ones share a map, which then stays in the processor's cache.
    private static final Interner<Map<String, Object>> SHARED = Interner.newWeakInterner();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Settings {
        values = SHARED.intern(Collections.unmodifiableMap(new LinkedHashMap<>(values)));
    }

    public <T> T get(Setting<T> setting) {
        Object value = values.getOrDefault(setting.name(), setting.fallback());
        T parsed = value == null ? null : setting.parser().apply(value);
        if (parsed == null) {
            throw new IllegalStateException("The setting " + setting.name() + " does not take " + value);
        }
        return parsed;
    }

    /** The value of a setting that may be absent. */
    public <T> Optional<T> find(Setting<T> setting) {
        return Optional.ofNullable(values.get(setting.name())).map(setting.parser());
    }

    public ZoneId zone() {
        return ZoneId.of(get(Setting.ZONE));
    }

    /** The date in the room's zone at that time. */
    public LocalDate dateAt(long millis) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(millis), zone());
    }

    /** Whether the room is family-friendly and this text is not. */
    public boolean forbids(String text) {
        return get(Setting.FAMILY_FRIENDLY) && RudeWords.in(text, get(Setting.LANGUAGE));
    }

    public Settings with(Map<String, Object> others) {
        Map<String, Object> next = new LinkedHashMap<>(values);
        next.putAll(others);
        return new Settings(next);
    }

    /** With the other's values of these settings, or without those that it lacks. */
    public Settings taking(List<Setting<?>> settings, Settings other) {
        Map<String, Object> next = new LinkedHashMap<>(values);
        settings.forEach(setting -> next.compute(setting.name(), (name, old) -> other.values.get(name)));
        return new Settings(next);
    }

    public <T> Settings with(Setting<T> setting, T value) {
        Map<String, Object> next = new LinkedHashMap<>(values);
        next.put(setting.name(), value instanceof Enum<?> choice ? Keywords.of(choice) : value);
        return new Settings(next);
    }
}
