package tilerace.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lettuce.core.RedisURI;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a Redis URL whose password was pasted in as it is. Lettuce alone would take part of such a password for the
 * host, and so write it to the log.
 */
final class RedisUrl {
    // The credentials reach to the last @.
    private static final Pattern URL =
            Pattern.compile("(?<scheme>rediss?://)(?:(?:(?<user>[^:]*):)?(?<password>.*)@)?(?<address>.*)");
    private static final Pattern NOT_AN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

    private RedisUrl() {}

    /** @throws IllegalArgumentException with a message that must not be shown, as it may quote the password */
    static RedisURI parse(String url) {
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            throw new IllegalArgumentException("No scheme");
        }
        URI withoutCredentials = URI.create(parts.group("scheme") + parts.group("address"));
        if (withoutCredentials.getHost() == null) {
            throw new IllegalArgumentException("No host and port");
        }
        RedisURI address = RedisURI.create(withoutCredentials);
        String user = Objects.toString(parts.group("user"), "");
        String password = decoded(Objects.toString(parts.group("password"), ""));
        if (!user.isEmpty()) {
            address.setAuthentication(decoded(user), password);
        } else if (!password.isEmpty()) {
            address.setAuthentication(password);
        }
        return address;
    }

    private static String decoded(String text) {
        return URLDecoder.decode(NOT_AN_ESCAPE.matcher(text).replaceAll("%25").replace("+", "%2B"), UTF_8);
    }
}
