package tilerace.admin;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.type.AnnotatedTypeMetadata;

/**
 * The options of whoever runs the server. A blank one is not set.
 *
 * @param adminKey opens the admin page and its API
 * @param hostKey is needed to make a room
 * @param contact how players can reach the operator
 */
@ConfigurationProperties("tilerace")
public record OperatorOptions(
        @Nullable String adminKey,
        @Nullable String hostKey,
        @Nullable String contact) {

    private static final int SHORTEST_ADMIN_KEY = 16;

    public OperatorOptions {
        adminKey = key("admin-key", adminKey);
        hostKey = key("host-key", hostKey);
        contact = given(contact);
        if (adminKey != null && adminKey.length() < SHORTEST_ADMIN_KEY) {
            throw new IllegalArgumentException(
                    "--tilerace.admin-key needs at least " + SHORTEST_ADMIN_KEY + " characters.");
        }
        if (adminKey != null && adminKey.equals(hostKey)) {
            throw new IllegalArgumentException(
                    "--tilerace.host-key must differ from the admin key, since every host is given it.");
        }
    }

    private static @Nullable String key(String option, @Nullable String value) {
        String key = given(value);
        if (key != null && !key.matches("[ -~]+")) {
            throw new IllegalArgumentException("--tilerace." + option
                    + " travels in an HTTP header, so it takes only ASCII letters, digits and punctuation.");
        }
        return key;
    }

    private static @Nullable String given(@Nullable String value) {
        return value == null || value.isBlank() ? null : value.strip();
    }

    /** Without the keys, so that no log can show them. */
    @Override
    public String toString() {
        return "OperatorOptions";
    }

    /** For the beans that exist only on a server with an admin key. */
    public static final class HasAdminKey implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata bean) {
            return given(context.getEnvironment().getProperty("tilerace.admin-key")) != null;
        }
    }
}
