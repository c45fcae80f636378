package tilerace.room;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.text.Codes;
import tilerace.text.ErrorCode;
import tilerace.text.Names;
import tilerace.text.Refusal;
import tilerace.text.Refusals;

/** One line of a class list. */
public record Pupil(String name, String pin) {
    public static final int MOST_IN_A_CLASS = 100;

    private record Listed(String name, @Nullable String pin) {}

    /**
     * Reads a JSON list of {@code {name, pin?}}, and makes up the PINs that are missing.
     *
     * @throws Refusal that names the pupil, if a name or a PIN is wrong or comes twice
     */
    public static List<Pupil> read(@Nullable Object json, RandomGenerator random) {
        if (!(json instanceof List<?> entries)) {
            throw malformed();
        }
        if (entries.size() > MOST_IN_A_CLASS) {
            throw ErrorCode.TOO_LARGE.because("pupils").refusal(MOST_IN_A_CLASS, entries.size());
        }

        List<Listed> listed = new ArrayList<>();
        Set<String> pins = new HashSet<>();
        for (Object entry : entries) {
            Listed pupil = listed(entry, listed.size() + 1);
            if (listed.stream().anyMatch(other -> Names.alike(other.name(), pupil.name()))) {
                throw ErrorCode.NAME_TAKEN.because("pupil").refusal(pupil.name());
            }
            if (pupil.pin() != null && !pins.add(pupil.pin())) {
                throw ErrorCode.BAD_PIN.because("twice").refusal(pupil.name());
            }
            listed.add(pupil);
        }
        return Lists.map(
                listed, each -> new Pupil(each.name(), each.pin() == null ? unusedPin(pins, random) : each.pin()));
    }

    private static Listed listed(Object entry, int number) {
        if (!(entry instanceof Map<?, ?> fields && fields.get("name") instanceof String typed)) {
            throw malformed();
        }

        String name = name(typed, number);
        Object given = fields.get("pin");
        String pin = given instanceof String text ? Codes.pin(text) : null;
        if (given != null && pin == null) {
            throw ErrorCode.BAD_PIN.because("form").refusal(name);
        }
        return new Listed(name, pin);
    }

    private static String name(String typed, int number) {
        try {
            return Names.accept(typed);
        } catch (Refusal unfit) {
            throw ErrorCode.BAD_NAME.because("pupil").refusal(number, Refusals.quoted(typed));
        }
    }

    private static String unusedPin(Set<String> used, RandomGenerator random) {
        String pin = Codes.newPin(random);
        while (!used.add(pin)) {
            pin = Codes.newPin(random);
        }
        return pin;
    }

    private static Refusal malformed() {
        return ErrorCode.BAD_REQUEST.because("field").refusal("pupils", "[{name, pin?}]");
    }
}
