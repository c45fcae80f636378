package tilerace.guest;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a token or a cookie says.
 *
 * @param generation 0 for a new guest. Each reset raises it, and so ends all that was issued before.
 */
public record Credential(String guest, long generation) {

    private static final Pattern SIGNED = Pattern.compile("(g[\\w-]+)(?:\\.(\\d{1,18}))?\\.[\\w-]+");

    /** What a token or a cookie claims, which proves nothing yet. */
    static Optional<Credential> claimedBy(String signed) {
        Matcher parts = SIGNED.matcher(signed);
        return parts.matches()
                ? Optional.of(
                        new Credential(parts.group(1), parts.group(2) == null ? 0 : Long.parseLong(parts.group(2))))
                : Optional.empty();
    }

    /** The text that is signed. */
    String text() {
        return generation == 0 ? guest : guest + "." + generation;
    }
}
