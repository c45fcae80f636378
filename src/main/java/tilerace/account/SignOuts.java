package tilerace.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tilerace.guest.Credential;
import tilerace.guest.Generations;
import tilerace.room.live.StorageFailure;
import tilerace.store.Database;
import tilerace.text.ErrorCode;
import tilerace.time.ServiceClock;

/**
 * The guests who have reset or deleted themselves. The table is one more journal: each row takes the next position, so
 * a node reads on from the last that it knows.
 */
@Component
final class SignOuts implements Generations {

    static final long DELETED = Long.MAX_VALUE;

    private static final int MARKS = 1 << 23;
    private static final int CACHED = 20_000;
    private static final int ROWS_PER_READ = 5000;

    private final Database database;
    private final ServiceClock clock;
    private final AtomicLong position = new AtomicLong();
    // A bit for the hash of each guest in the table. Nearly every guest's is clear, which spares a socket's thread
    // the database, in a megabyte however long the table grows.
    private final AtomicLongArray marks = new AtomicLongArray(MARKS / Long.SIZE);
    private final Cache<String, Long> generations =
            Caffeine.newBuilder().maximumSize(CACHED).executor(Runnable::run).build();

    private record Row(long position, String guest, long generation) {}

    SignOuts(Database database, ServiceClock clock) {
        this.database = database;
        this.clock = clock;
        readOn();
    }

    @Override
    public long of(String guest) {
        int mark = markOf(guest);
        return (marks.get(mark / Long.SIZE) & (1L << mark)) == 0 ? 0 : generations.get(guest, this::stored);
    }

    @Override
    @Scheduled(fixedDelay = 500)
    public void catchUp() {
        try {
            if (database.shared()) {
                readOn();
            }
        } catch (StorageFailure failure) {
            // Nobody can sign out meanwhile, and the database has logged it.
        }
    }

    /** Ends all of the guest's credentials, and gives the one that replaces them. */
    Credential reset(Credential current) {
        // Counting from the time also ends tokens from resets that a restored backup has forgotten.
        long next = Math.max(current.generation() + 1, clock.millis());
        append(current, next, 0);
        return new Credential(current.guest(), next);
    }

    /** Ends them for good, and notes that the guest's data has yet to be erased. */
    void delete(Credential current) {
        append(current, DELETED, clock.uptime() + 1);
    }

    /** Guests deleted before that uptime, whose erasure is not known to be complete. */
    List<String> unfinished(long before) {
        return database.read(
                sql -> sql.sql("SELECT guest FROM sign_outs WHERE erasing_since > 0 AND erasing_since < ? LIMIT 20")
                        .param(before)
                        .query((row, index) -> row.getString(1))
                        .list());
    }

    void finished(String guest) {
        database.update("UPDATE sign_outs SET erasing_since = 0 WHERE guest = ?", guest);
    }

    /** Of two who hold one token and act at once, only the first succeeds. */
    private void append(Credential current, long generation, long erasingSince) {
        String guest = current.guest();
        while (database.update("""
                        INSERT INTO sign_outs (position, guest, generation, erasing_since)
                        SELECT (SELECT coalesce(max(position), 0) + 1 FROM sign_outs), ?, ?, ?
                        WHERE NOT EXISTS (SELECT 1 FROM sign_outs WHERE guest = ? AND generation > ?)
                        ON CONFLICT DO NOTHING""", guest, generation, erasingSince, guest, current.generation()) == 0) {
            if (stored(guest) > current.generation()) {
                throw ErrorCode.UNAUTHENTICATED.because("signedOut").refusal();
            }
        }
        learn(guest, generation);
        database.update("DELETE FROM sign_outs WHERE guest = ? AND generation < ?", guest, generation);
    }

    /** The guest's present generation, from the database. */
    long stored(String guest) {
        return database.read(sql -> sql.sql("SELECT coalesce(max(generation), 0) FROM sign_outs WHERE guest = ?")
                .param(guest)
                .query(Long.class)
                .single());
    }

    private void readOn() {
        List<Row> rows;
        do {
            rows = database.read(sql -> sql.sql(
                            "SELECT position, guest, generation FROM sign_outs WHERE position > ? ORDER BY position LIMIT ?")
                    .params(position.get(), ROWS_PER_READ)
                    .query((row, index) -> new Row(row.getLong(1), row.getString(2), row.getLong(3)))
                    .list());
            for (Row row : rows) {
                learn(row.guest(), row.generation());
                position.accumulateAndGet(row.position(), Math::max);
            }
        } while (rows.size() == ROWS_PER_READ);
    }

    private void learn(String guest, long generation) {
        generations.asMap().merge(guest, generation, Math::max);
        int mark = markOf(guest);
        marks.accumulateAndGet(mark / Long.SIZE, 1L << mark, (bits, bit) -> bits | bit);
    }

    private static int markOf(String guest) {
        return guest.hashCode() & (MARKS - 1);
    }
}
