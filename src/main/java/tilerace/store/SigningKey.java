package tilerace.store;

import java.security.SecureRandom;
import java.util.HexFormat;

/** The key that signs guests' tokens. It is made on first start; of nodes that start together, the first to store one wins. */
public final class SigningKey {
    private static final int BYTES = 32;

    private SigningKey() {}

    public static byte[] of(Database database) {
        byte[] fresh = new byte[BYTES];
        new SecureRandom().nextBytes(fresh);
        database.update(
                "INSERT INTO facts (name, value) VALUES ('signing-key', ?) ON CONFLICT DO NOTHING",
                HexFormat.of().formatHex(fresh));
        return HexFormat.of()
                .parseHex(database.read(sql -> sql.sql("SELECT value FROM facts WHERE name = 'signing-key'")
                        .query(String.class)
                        .single()));
    }
}
