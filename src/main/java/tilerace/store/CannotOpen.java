package tilerace.store;

import org.jspecify.annotations.Nullable;

/** The data can't be used, for a reason that its message gives in a sentence. */
public final class CannotOpen extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CannotOpen(String sentence, @Nullable Throwable cause) {
        super(sentence, cause);
    }

    /** {@code place} names the database in a sentence. */
    public static CannotOpen because(String place, Throwable failure) {
        return new CannotOpen("Can't open " + place + ": " + Database.reason(failure), failure);
    }
}
