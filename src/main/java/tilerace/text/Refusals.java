package tilerace.text;

import java.util.concurrent.CompletionException;

/** Helps to word a refusal, and to find the one behind a failure. */
public final class Refusals {

    private static final int LONGEST_QUOTE = 40;

    /** A failure that has a sentence of its own for whoever meets it. */
    public interface Explained {
        Refusal refusal();
    }

    private Refusals() {}

    /** Someone's own text, cut to a length that is fit to say back to them. */
    public static String quoted(String text) {
        StringBuilder quote = new StringBuilder();
        text.codePoints()
                .limit(LONGEST_QUOTE)
                .map(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE ? '?' : c)
                .forEach(quote::appendCodePoint);
        return quote.toString();
    }

    /** The refusal behind a failed future. Any other failure is not the sender's doing, and is worth a resend. */
    public static Refusal behind(Throwable failure) {
        if (cause(failure) instanceof Explained explained) {
            return explained.refusal();
        }
        return cause(failure) instanceof Refusal refusal ? refusal : ErrorCode.UNAVAILABLE.refusal();
    }

    public static Throwable cause(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof CompletionException && cause != null ? cause : failure;
    }
}
