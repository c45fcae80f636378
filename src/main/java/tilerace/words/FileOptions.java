package tilerace.words;

import java.util.Locale;
import java.util.function.Consumer;
import tilerace.text.Messages;

/**
 * How the lists that are named at the start are read.
 *
 * @param skipOption how the user turns on {@code skipOtherLengths}, which a refusal tells them
 * @param notes is told, in {@code language}, what was skipped or is doubtful
 */
public record FileOptions(boolean skipOtherLengths, String skipOption, Locale language, Consumer<String> notes) {
    public static FileOptions forServer(boolean skipOtherLengths) {
        return new FileOptions(
                skipOtherLengths, "--tilerace.skip-other-lengths=true", Locale.ENGLISH, System.err::println);
    }

    void note(String key, Object... arguments) {
        notes.accept(Messages.text(language, "wordFile." + key, arguments));
    }
}
