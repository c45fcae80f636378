package tilerace.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import tilerace.text.Codes;

/** Codes that stand for a guest. Only their hashes are stored. */
final class SecretCodes {

    // About 99 bits.
    static final int LENGTH = 20;

    private static final SecureRandom RANDOM = new SecureRandom();

    private SecretCodes() {}

    /** In groups of four, for copying from paper. */
    static String fresh() {
        return Codes.random(LENGTH, RANDOM).replaceAll("(.{4})(?!$)", "$1-");
    }

    /** Without what differs between two typings of one code: case, width, spaces and dashes. */
    static String plain(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^A-Z0-9]", "");
    }

    static String hash(String typed) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(plain(typed).getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every Java has SHA-256", impossible);
        }
    }
}
