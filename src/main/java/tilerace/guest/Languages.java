package tilerace.guest;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tilerace.text.Messages;

/** The language of a guest's error messages. */
public final class Languages {

    private static final int LONGEST_HEADER = 200;

    private Languages() {}

    public static Locale of(@Nullable String acceptLanguage) {
        if (acceptLanguage == null || acceptLanguage.length() > LONGEST_HEADER) {
            return Locale.ENGLISH;
        }
        try {
            return Locale.LanguageRange.parse(acceptLanguage).stream()
                    .filter(range -> range.getWeight() > 0)
                    .map(range -> Locale.forLanguageTag(range.getRange().split("-", -1)[0]))
                    .filter(Messages::has)
                    .findFirst()
                    .orElse(Locale.ENGLISH);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return Locale.ENGLISH;
        }
    }
}
