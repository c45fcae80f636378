package tilerace.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import tilerace.text.ErrorCode;

/** A token is a guest's id and the server's signature of it, so guests take no storage and any node can check one. */
public final class Tokens {
    private static final String ALGORITHM = "HmacSHA256";
    private static final String SCHEME = "Bearer ";
    private static final int ID_BYTES = 12;
    private static final Base64.Encoder TEXT = Base64.getUrlEncoder().withoutPadding();

    private final SecretKeySpec key;
    private final SecureRandom random = new SecureRandom();

    public record Guest(String id, String token) {}

    public Tokens(byte[] key) {
        this.key = new SecretKeySpec(key, ALGORITHM);
    }

    public Guest issue() {
        byte[] bytes = new byte[ID_BYTES];
        random.nextBytes(bytes);
        return of("g" + TEXT.encodeToString(bytes));
    }

    Guest of(String id) {
        return new Guest(id, tokenOf(id));
    }

    /** The guest named by an {@code Authorization} header, if there is one. A header that names nobody is refused. */
    public @Nullable String identify(@Nullable String authorization) {
        if (authorization == null) {
            return null;
        }
        boolean bearer = authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
        String token = bearer ? authorization.substring(SCHEME.length()).strip() : "";
        return idIn(token, this::tokenOf).orElseThrow(ErrorCode.UNAUTHENTICATED.because("token")::refusal);
    }

    /** The id before the dot, if signing it gives this very text. */
    static Optional<String> idIn(String signed, UnaryOperator<String> sign) {
        String id = signed.substring(0, Math.max(0, signed.indexOf('.')));
        boolean genuine =
                !id.isEmpty() && MessageDigest.isEqual(sign.apply(id).getBytes(UTF_8), signed.getBytes(UTF_8));
        return genuine ? Optional.of(id) : Optional.empty();
    }

    public String require(@Nullable String authorization) {
        String guest = identify(authorization);
        if (guest == null) {
            throw ErrorCode.UNAUTHENTICATED.refusal();
        }
        return guest;
    }

    private String tokenOf(String id) {
        return id + "." + signature(id);
    }

    /** An id has no dot, so the signature of text with one is never a token's. */
    String signature(String text) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return TEXT.encodeToString(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException("Every Java has " + ALGORITHM, impossible);
        }
    }
}
