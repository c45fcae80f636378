package tilerace.account;

import java.time.Duration;
import org.springframework.stereotype.Component;
import tilerace.guest.Credential;
import tilerace.store.Database;
import tilerace.text.ErrorCode;
import tilerace.time.ServiceClock;

/** The codes in links that bring a guest to another device. Each works once, for ten minutes, and until the next reset. */
@Component
record TransferLinks(Database database, SignOuts signOuts, ServiceClock clock) implements GuestData {

    private static final long LIFETIME = Duration.ofMinutes(10).toMillis();

    /** Returns when it expires. */
    long add(String code, Credential maker) {
        long now = clock.millis();
        database.update("DELETE FROM transfer_links WHERE abs(made_at - ?) > ?", now, LIFETIME);
        database.update(
                "INSERT INTO transfer_links (hash, guest, generation, made_at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                SecretCodes.hash(code),
                maker.guest(),
                maker.generation(),
                now);
        return now + LIFETIME;
    }

    Credential use(String code) {
        return database.write(sql -> sql.sql(
                                "DELETE FROM transfer_links WHERE hash = ? AND abs(made_at - ?) <= ? RETURNING guest, generation")
                        .params(SecretCodes.hash(code), clock.millis(), LIFETIME)
                        .query((row, index) -> new Credential(row.getString(1), row.getLong(2)))
                        .optional())
                .filter(maker -> maker.generation() >= signOuts.stored(maker.guest()))
                .orElseThrow(ErrorCode.BAD_CODE.because("transfer")::refusal);
    }

    @Override
    public void deleteFor(String guest) {
        database.update("DELETE FROM transfer_links WHERE guest = ?", guest);
    }
}
