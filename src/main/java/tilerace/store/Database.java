package tilerace.store;

import com.zaxxer.hikari.HikariDataSource;
import java.io.Closeable;
import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCallback;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import tilerace.room.live.DamagedData;
import tilerace.room.live.StorageFailure;

/** An open, migrated database, and whether it is working. Each statement commits by itself. */
public final class Database implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    // A small write may fit on a full disk, so one success is not yet a recovery.
    private static final long RECOVERY_NANOS = TimeUnit.SECONDS.toNanos(2);

    // data_corrupted and index_corrupted
    private static final Set<String> POSTGRES_DAMAGE = Set.of("XX001", "XX002");

    private final HikariDataSource writePool;
    private final HikariDataSource readPool;
    private final JdbcTemplate plainWriter;
    private final JdbcClient writer;
    private final JdbcClient reader;
    private final Runnable afterErasure;
    private final @Nullable Closeable folder;
    private final AtomicBoolean failing = new AtomicBoolean();
    private volatile long failedAt;
    private volatile boolean closed;
    private volatile boolean outOfReach;

    /** {@code folder} is what an embedded database holds of its data folder. It is closed first. */
    Database(HikariDataSource writePool, HikariDataSource readPool, Runnable afterErasure, @Nullable Closeable folder) {
        this.afterErasure = afterErasure;
        this.writePool = writePool;
        this.readPool = readPool;
        this.plainWriter = new JdbcTemplate(writePool);
        this.writer = JdbcClient.create(plainWriter);
        this.reader = JdbcClient.create(readPool);
        this.folder = folder;
    }

    /** Whether other nodes may be using it too. */
    public boolean shared() {
        return folder == null;
    }

    public boolean healthy() {
        return !failing.get();
    }

    public <T> T read(Function<JdbcClient, T> query) {
        requireInReach();
        return attempt(reader, query);
    }

    /** The one read that is tried while the database is out of reach. It does not queue behind the rooms' reads. */
    <T> T probe(Function<JdbcClient, T> query) {
        try {
            T result = attempt(writer, query);
            outOfReach = false;
            return result;
        } catch (DamagedData damage) {
            // No room owns what is read here, and every room's clocks depend on it.
            throw failed(damage);
        }
    }

    /** Each caller would otherwise wait out its own timeout, one after another. */
    void requireInReach() {
        if (outOfReach) {
            throw new StorageFailure("The database is out of reach", null);
        }
    }

    public <T> T write(Function<JdbcClient, T> statement) {
        requireInReach();
        T result = attempt(writer, statement);
        if (failing.get() && System.nanoTime() - failedAt > RECOVERY_NANOS && failing.compareAndSet(true, false)) {
            LOG.warn("The database is working again.");
        }
        return result;
    }

    /** Runs one statement, and returns how many rows it changed. */
    public int update(String statement, @Nullable Object... parameters) {
        return write(sql -> sql.sql(statement).params(parameters).update());
    }

    /** A write that removes what somebody has asked to have deleted. Within seconds it is gone from SQLite's files too. */
    public <T> T erase(Function<JdbcClient, T> statement) {
        T result = write(statement);
        afterErasure.run();
        return result;
    }

    /** For the statement of every move, where Spring's binding of parameters would show. */
    <T> T write(String sql, PreparedStatementCallback<T> action) {
        return write(client -> plainWriter.execute(sql, action));
    }

    public HikariDataSource writePool() {
        return writePool;
    }

    private <T> T attempt(JdbcClient client, Function<JdbcClient, T> work) {
        try {
            return work.apply(client);
        } catch (DataAccessException failure) {
            if (isDamage(failure)) {
                throw new DamagedData(reason(failure), failure);
            }
            if (isBusyPool(failure)) {
                LOG.warn("A request was refused because every connection to the database was busy.");
                throw new StorageFailure(reason(failure), failure);
            }
            throw failed(failure);
        }
    }

    private StorageFailure failed(RuntimeException failure) {
        failedAt = System.nanoTime();
        if (failure instanceof CannotGetJdbcConnectionException) {
            outOfReach = true;
        }
        // A stopping server closes the pools and interrupts its tasks, which is no news.
        if (failing.compareAndSet(false, true)
                && !closed
                && !Thread.currentThread().isInterrupted()) {
            LOG.error("The database is failing, so commands are refused until it recovers: {}", reason(failure));
        }
        return new StorageFailure(reason(failure), failure);
    }

    /** Whether the statement met a damaged page. Statements that need other pages still work. */
    public static boolean isDamage(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        return cause instanceof SQLiteException sqlite
                ? sqlite.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                : cause instanceof SQLException sql && POSTGRES_DAMAGE.contains(String.valueOf(sql.getSQLState()));
    }

    /** Hikari gives its timeout a cause only if it has also failed to connect. */
    private static boolean isBusyPool(DataAccessException failure) {
        return failure.getCause() instanceof SQLTransientConnectionException timeout && timeout.getCause() == null;
    }

    /** The first line only: later ones may quote a row. */
    public static String reason(Throwable failure) {
        return String.valueOf(NestedExceptionUtils.getMostSpecificCause(failure).getMessage())
                .lines()
                .findFirst()
                .orElse("");
    }

    /** {@code ?, ?, ?} */
    public static String marks(int count) {
        return repeated(count, "?");
    }

    static String repeated(int count, String item) {
        return String.join(", ", Collections.nCopies(count, item));
    }

    @Override
    public void close() throws IOException {
        closed = true;
        try (writePool;
                readPool) {
            if (folder != null) {
                folder.close();
            }
        }
    }
}
