package tilerace.account;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tilerace.store.Database;
import tilerace.text.ErrorCode;
import tilerace.time.ServiceClock;

/**
 * Each guest's recovery code. Whoever has stolen a token must not be able to void it, so a replacement that is asked
 * for without the present code waits a week, and a reset in that time cancels it.
 */
@Component
record RecoveryCodes(Database database, ServiceClock clock) implements GuestData {

    private static final long WAIT = Duration.ofDays(7).toMillis();

    Accounts.Recovery status(String guest) {
        promoteDue();
        return database.read(sql -> sql.sql("SELECT since, next_since FROM recovery_codes WHERE guest = ?")
                        .param(guest)
                        .query((row, index) -> new Accounts.Recovery(
                                null, row.getLong(1), row.getLong(2) == 0 ? null : row.getLong(2)))
                        .optional())
                .orElse(new Accounts.Recovery(null, null, null));
    }

    void put(String guest, String code, @Nullable String current) {
        promoteDue();
        String hash = SecretCodes.hash(code);
        long now = clock.millis();
        if (current == null) {
            database.update("""
                    INSERT INTO recovery_codes (guest, hash, since, next_since) VALUES (?, ?, ?, 0)
                    ON CONFLICT (guest) DO UPDATE SET next_hash = excluded.hash, next_since = ?""", guest, hash, now, now + WAIT);
        } else if (database.update(
                        "UPDATE recovery_codes SET hash = ?, since = ?, next_hash = NULL, next_since = 0 WHERE guest = ? AND hash = ?",
                        hash,
                        now,
                        guest,
                        hashOf(current))
                == 0) {
            throw ErrorCode.BAD_CODE.because("recovery").refusal();
        }
    }

    String guestOf(String code) {
        promoteDue();
        String hash = hashOf(code);
        if (holder("next_hash", hash).isPresent()) {
            throw ErrorCode.BAD_CODE.because("waiting").refusal();
        }
        return holder("hash", hash).orElseThrow(ErrorCode.BAD_CODE.because("recovery")::refusal);
    }

    void cancelReplacement(String guest) {
        promoteDue();
        database.update("UPDATE recovery_codes SET next_hash = NULL, next_since = 0 WHERE guest = ?", guest);
    }

    @Override
    public void deleteFor(String guest) {
        database.update("DELETE FROM recovery_codes WHERE guest = ?", guest);
    }

    private static String hashOf(String typed) {
        int length = SecretCodes.plain(typed).length();
        if (length != SecretCodes.LENGTH) {
            throw ErrorCode.BAD_CODE.because("length").refusal(SecretCodes.LENGTH, length);
        }
        return SecretCodes.hash(typed);
    }

    private Optional<String> holder(String column, String hash) {
        return database.read(sql -> sql.sql("SELECT guest FROM recovery_codes WHERE " + column + " = ?")
                .param(hash)
                .query((row, index) -> row.getString(1))
                .optional());
    }

    private void promoteDue() {
        database.update("""
                UPDATE recovery_codes SET hash = next_hash, since = next_since, next_hash = NULL, next_since = 0
                WHERE next_since > 0 AND next_since <= ?""", clock.millis());
    }
}
