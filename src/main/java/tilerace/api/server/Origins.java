package tilerace.api.server;

import java.net.IDN;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Web origins, written as a browser writes them, so that equal ones are equal text. */
final class Origins {
    // Not java.net.URI, which finds no host in a name with an underscore or in Hangul.
    private static final Pattern ADDRESS =
            Pattern.compile("([a-z][a-z0-9+.-]*)://([^/?#@:*\\s]+|\\[[0-9a-f:.]+])(:\\d+)?([/?#].*)?");
    private static final Set<String> DEFAULT_PORTS = Set.of("http:80", "https:443");

    private Origins() {}

    /** The origin of an address: lower case, the host in ASCII, and no default port or path. */
    static Optional<String> of(String address) {
        Matcher parts = ADDRESS.matcher(address.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String scheme = parts.group(1);
        String port = parts.group(3) == null || DEFAULT_PORTS.contains(scheme + parts.group(3)) ? "" : parts.group(3);
        try {
            return Optional.of(scheme + "://" + IDN.toASCII(parts.group(2), IDN.ALLOW_UNASSIGNED) + port);
        } catch (IllegalArgumentException noHostName) {
            return Optional.empty();
        }
    }

    /** Whether a page is from this host and port. The scheme is the page's own: behind a TLS proxy the server can't know it. */
    static boolean isAt(String origin, String authority) {
        return Stream.of("http://", "https://")
                .anyMatch(
                        scheme -> of(scheme + authority).filter(origin::equals).isPresent());
    }
}
