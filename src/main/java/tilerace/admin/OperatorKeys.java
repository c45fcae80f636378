package tilerace.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tilerace.guest.Tokens;
import tilerace.limit.RateLimits;
import tilerace.text.ErrorCode;

/** Checks the admin key and the host key. */
@Component
public record OperatorKeys(OperatorOptions options, RateLimits rateLimits) {

    public void requireAdmin(@Nullable String authorization, String address) {
        String key = options.adminKey();
        if (key == null || authorization == null || !matches(key, Tokens.bearerIn(authorization), "admin " + address)) {
            throw ErrorCode.UNAUTHENTICATED.because("admin").refusal();
        }
    }

    /** Lets anybody through on a server that has no host key. */
    public void requireHost(@Nullable String sent, String address) {
        String key = options.hostKey();
        if (key == null) {
            return;
        }
        if (sent == null) {
            throw ErrorCode.HOST_KEY.refusal();
        }
        if (!matches(key, sent, "host " + address)) {
            throw ErrorCode.HOST_KEY.because("wrong").refusal();
        }
    }

    private boolean matches(String key, String sent, String sender) {
        return rateLimits
                .wrongKeys()
                .guess(sender, () -> MessageDigest.isEqual(sent.getBytes(UTF_8), key.getBytes(UTF_8)));
    }
}
