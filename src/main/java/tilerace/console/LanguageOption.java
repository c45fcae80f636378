package tilerace.console;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --lang} option of both games. */
final class LanguageOption {
    private enum Language {
        KO,
        EN,
        ES
    }

    @Option(
            names = "--lang",
            paramLabel = "ko|en|es",
            description = "The language of the prompts: Korean (the default), English or Spanish.")
    private @Nullable Language chosen;

    /** Korean, unless the screen would show it as question marks. */
    Locale on(Terminal terminal) {
        if (chosen != null) {
            return Locale.forLanguageTag(chosen.name());
        }
        return terminal.canShow("한") ? Locale.KOREAN : Locale.ENGLISH;
    }
}
