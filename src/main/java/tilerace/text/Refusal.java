package tilerace.text;

import java.util.Locale;
import java.util.function.Function;

/** Bad input, which changes nothing. Its message names the cause, in the reader's language. */
public final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final ErrorCode code;
    private final transient Function<Locale, String> reason;

    Refusal(ErrorCode code, Function<Locale, String> reason) {
        this.code = code;
        this.reason = reason;
    }

    public ErrorCode code() {
        return code;
    }

    /** The same refusal, after a few words from the catalogue that say which part of the input it is about. */
    public Refusal within(String key, Object... arguments) {
        return new Refusal(code, language -> Messages.text(language, key, arguments) + " " + reason.apply(language));
    }

    public String message(Locale language) {
        return "[ERROR] " + reason.apply(language);
    }

    @Override
    public String getMessage() {
        return message(Locale.ENGLISH);
    }

    /** A refusal is an answer, not a fault, so it does not pay for a stack trace. */
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
