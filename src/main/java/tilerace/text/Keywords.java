package tilerace.text;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The protocol spells an enum's constants in lower camel case: {@code TIMED_OUT} is {@code timedOut}. */
public final class Keywords {
    private static final Pattern WORD_START = Pattern.compile("_(.)");

    private Keywords() {}

    public static String of(Enum<?> constant) {
        return WORD_START
                .matcher(constant.name().toLowerCase(Locale.ROOT))
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
    }

    /** An enum's constants by their spelling, in their own order. */
    public static <E> Map<String, E> of(Class<E> type) {
        Map<String, E> constants = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            constants.put(of((Enum<?>) constant), constant);
        }
        return constants;
    }
}
