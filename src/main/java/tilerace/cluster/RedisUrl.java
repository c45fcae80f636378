package tilerace.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.RedisURI;
import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a Redis URL whose password was pasted in as it is. Lettuce alone would take part of such a password for the
 * host, and so write it to the log, and it misreads a host name with an underscore.
 */
final class RedisUrl {
    // The credentials reach to the last @.
    private static final Pattern URL =
            Pattern.compile("(?<scheme>[a-z+-]+://)(?:(?<credentials>.*)@)?(?<host>[^:/?#]*)(?<rest>.*)");
    private static final Pattern AFTER_HOST = Pattern.compile("(:\\d+)?([/?,].*)?");
    private static final Pattern NOT_AN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

    private RedisUrl() {}

    /** @throws IllegalArgumentException with a message that must not be shown, as it may quote the password */
    static RedisURI parse(String url) {
        Matcher parts = URL.matcher(url.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("No scheme");
        }
        String host = parts.group("host");
        boolean sentinel = parts.group("scheme").contains("sentinel");
        // A Sentinel's master may be named after a #.
        String afterHost = sentinel ? parts.group("rest").replace('#', '/') : parts.group("rest");
        // Without its @, a password would stand where the port does.
        if (!host.startsWith("[") && !AFTER_HOST.matcher(afterHost).matches()) {
            throw new IllegalArgumentException("No host and port");
        }
        boolean standIn = host.contains("_") && !sentinel;
        RedisURI address =
                RedisURI.create(parts.group("scheme") + (standIn ? "localhost" : host) + parts.group("rest"));
        if (standIn) {
            address.setHost(host);
        }
        if (parts.group("credentials") != null) {
            authenticate(address, parts.group("credentials"));
        }
        return address;
    }

    private static void authenticate(RedisURI address, String credentials) {
        int colon = credentials.indexOf(':');
        String password = decoded(credentials.substring(colon + 1));
        if (colon > 0) {
            address.setAuthentication(decoded(credentials.substring(0, colon)), password);
        } else if (!password.isEmpty()) {
            address.setAuthentication(password);
        }
    }

    private static String decoded(String text) {
        return URLDecoder.decode(NOT_AN_ESCAPE.matcher(text).replaceAll("%25").replace("+", "%2B"), UTF_8);
    }
}
