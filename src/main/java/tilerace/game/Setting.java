package tilerace.game;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tilerace.text.Keywords;

/**
 * One field of a room's settings. Its value is stored and sent as plain JSON, and read as a {@code T}.
 *
 * @param fallback the JSON value of a room that has none, or null for a setting that is then absent
 * @param parser gives null for a JSON value that the setting does not take
 * @param allowed the values that it takes, as told to someone who sent another
 */
public record Setting<T>(String name, @Nullable Object fallback, Function<Object, @Nullable T> parser, String allowed) {
    /** Shared by every game with a daily puzzle. The server replaces the fallback by its own zone. */
    public static final Setting<String> ZONE =
            text("zone", "UTC", Set.copyOf(ZoneId.getAvailableZoneIds())::contains, "IANA (Asia/Seoul, …)");

    /** The day whose daily puzzle is dealt in place of today's. */
    public static final Setting<String> DATE = optionalText("date", Setting::isDate, "YYYY-MM-DD");

    /** The room's language, which its link previews are written in. A game with words says which values it takes. */
    public static final Setting<String> LANGUAGE = text("language", "en", any -> true, "");

    /** Shared by the room, which checks names and titles, and by every game in which players type words. */
    public static final Setting<Boolean> FAMILY_FRIENDLY = flag("familyFriendly");

    private static boolean isDate(String text) {
        try {
            return LocalDate.parse(text).toString().length() == "YYYY-MM-DD".length();
        } catch (DateTimeParseException malformed) {
            return false;
        }
    }

    public static Setting<String> text(String name, String fallback, Predicate<String> valid, String allowed) {
        return new Setting<>(
                name, fallback, value -> value instanceof String text && valid.test(text) ? text : null, allowed);
    }

    /** Text that is absent until the host sets it. Read it with {@link Settings#find}. */
    public static Setting<String> optionalText(String name, Predicate<String> valid, String allowed) {
        return new Setting<>(name, null, text(name, "", valid, allowed).parser(), allowed);
    }

    /** The first choice is the default. */
    public static Setting<String> choice(String name, String... choices) {
        return text(name, choices[0], List.of(choices)::contains, String.join(", ", choices));
    }

    public static <E extends Enum<E>> Setting<E> choice(String name, E fallback) {
        Map<String, E> choices = Keywords.of(fallback.getDeclaringClass());
        return new Setting<>(name, Keywords.of(fallback), choices::get, String.join(", ", choices.keySet()));
    }

    public static Setting<Boolean> flag(String name) {
        return new Setting<>(name, false, value -> value instanceof Boolean flag ? flag : null, "true, false");
    }

    public static Setting<Integer> number(String name, int least, int most, int fallback) {
        return number(name, fallback, n -> n >= least && n <= most, least + "–" + most);
    }

    /** A clock's length, where 0 turns it off. */
    public static Setting<Integer> seconds(String name, int most, int fallback) {
        return number(name, fallback, n -> n == 0 || (n >= 2 && n <= most), "0, 2–" + most);
    }

    public static Setting<Integer> number(String name, int fallback, IntPredicate valid, String allowed) {
        return new Setting<>(
                name,
                fallback,
                value -> value instanceof Integer number && valid.test(number) ? number : null,
                allowed);
    }

    public boolean accepts(Object value) {
        return parser.apply(value) != null;
    }
}
