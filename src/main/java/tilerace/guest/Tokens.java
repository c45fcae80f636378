package tilerace.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.function.Function;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import tilerace.text.ErrorCode;
import tilerace.text.Reason;

/** A token is a {@link Credential} and the server's signature of it, so a new guest takes no storage and any node can check one. */
public final class Tokens {

    private static final String ALGORITHM = "HmacSHA256";
    private static final String SCHEME = "Bearer ";
    private static final int ID_BYTES = 12;
    private static final Base64.Encoder TEXT = Base64.getUrlEncoder().withoutPadding();

    private final SecretKeySpec key;
    private final Generations generations;
    private final SecureRandom random = new SecureRandom();

    public record Guest(String id, String token) {}

    public Tokens(byte[] key, Generations generations) {
        this.key = new SecretKeySpec(key, ALGORITHM);
        this.generations = generations;
    }

    public Credential newGuest() {
        byte[] bytes = new byte[ID_BYTES];
        random.nextBytes(bytes);
        return new Credential("g" + TEXT.encodeToString(bytes), 0);
    }

    public Guest issue(Credential credential) {
        return new Guest(credential.guest(), tokenOf(credential));
    }

    /** Who sent an {@code Authorization} header. It may wait for the database, to hear of a reset on another node. */
    public Credential require(@Nullable String authorization) {
        if (authorization == null) {
            throw ErrorCode.UNAUTHENTICATED.refusal();
        }
        return requireCurrent(read(authorization));
    }

    /** What a header says, if this server signed it. The guest may have signed out since. */
    public Credential read(String authorization) {
        return verified(bearerIn(authorization), this::tokenOf, ErrorCode.UNAUTHENTICATED.because("token"));
    }

    /** Empty for a header of another kind. */
    public static String bearerIn(String authorization) {
        boolean bearer = authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
        return bearer ? authorization.substring(SCHEME.length()).strip() : "";
    }

    /** As far as this node has heard, which is enough for a socket, since it is asked again every second. */
    public boolean signedOut(Credential credential) {
        return credential.generation() < generations.of(credential.guest());
    }

    Credential requireCurrent(Credential credential) {
        generations.catchUp();
        if (signedOut(credential)) {
            throw ErrorCode.UNAUTHENTICATED.because("signedOut").refusal();
        }
        return credential;
    }

    /** What the text claims, if signing that gives this very text. */
    static Credential verified(String signed, Function<Credential, String> sign, Reason otherwise) {
        return Credential.claimedBy(signed)
                .filter(claim -> MessageDigest.isEqual(sign.apply(claim).getBytes(UTF_8), signed.getBytes(UTF_8)))
                .orElseThrow(otherwise::refusal);
    }

    private String tokenOf(Credential credential) {
        return credential.text() + "." + signature(credential.text());
    }

    /** A guest's id starts with g, so the signature of text that does not is never a token's. */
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
