package tilerace.text;

import com.ibm.icu.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The server's sentences. Each language has one catalogue, {@code messages_xx.properties}, in ICU's message format. */
public final class Messages {
    private static final String CATALOGUE = "tilerace.text.messages";
    // The default would fall back to the machine's language, and answer an English guest in Korean.
    private static final ResourceBundle.Control NO_FALLBACK =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private static final Set<String> LANGUAGES = Stream.of(Locale.getISOLanguages())
            .filter(language -> Messages.class.getResource("messages_" + language + ".properties") != null)
            .collect(Collectors.toUnmodifiableSet());

    private Messages() {}

    public static boolean has(Locale language) {
        return LANGUAGES.contains(language.getLanguage());
    }

    /** A language with no catalogue gets English. An argument that is a {@link Locale} is written as its name. */
    public static String text(Locale language, String key, Object... arguments) {
        Locale spoken = has(language)
                ? new Locale.Builder().setLanguage(language.getLanguage()).build()
                : Locale.ENGLISH;
        String pattern =
                ResourceBundle.getBundle(CATALOGUE, spoken, NO_FALLBACK).getString(key);
        Object[] written = Stream.of(arguments)
                .map(argument -> argument instanceof Locale named ? named.getDisplayLanguage(spoken) : argument)
                .toArray();
        return new MessageFormat(pattern, spoken).format(written);
    }
}
