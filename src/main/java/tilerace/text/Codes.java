package tilerace.text;

import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Random text that people read aloud or that nobody should guess. */
public final class Codes {
    // No 0, O, 1, I or L, which are mistaken for each other.
    private static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    private static final int ROOM_CODE_LENGTH = 6;
    private static final Pattern ROOM_CODE = Pattern.compile("[0-9A-Za-z]{" + ROOM_CODE_LENGTH + "}");

    private static final int PIN_LENGTH = 6;
    private static final Pattern PIN = Pattern.compile("[" + ALPHABET + "]{" + PIN_LENGTH + "}");

    private Codes() {}

    /** A room's code as it is stored, from one typed in any case. */
    public static String room(String typed) {
        if (!ROOM_CODE.matcher(typed).matches()) {
            throw ErrorCode.NO_SUCH_ROOM.refusal();
        }
        return typed.toUpperCase(Locale.ROOT);
    }

    /** A PIN as it is stored, from one typed in any case and with gaps, or null if it can't be one. */
    public static @Nullable String pin(String typed) {
        String pin = typed.replaceAll("[\\h-]", "").toUpperCase(Locale.ROOT);
        return PIN.matcher(pin).matches() ? pin : null;
    }

    public static String newPin(RandomGenerator random) {
        return random(PIN_LENGTH, random);
    }

    public static String newRoom(RandomGenerator random) {
        return random(ROOM_CODE_LENGTH, random);
    }

    public static String random(int length, RandomGenerator random) {
        StringBuilder text = new StringBuilder();
        random.ints(length, 0, ALPHABET.length()).forEach(index -> text.append(ALPHABET.charAt(index)));
        return text.toString();
    }
}
