package tilerace.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * Copies SQLite's log into its database while commits go on. Left to itself, SQLite has the writer do that, and every
 * room waits while a page for each of them is written and synced.
 */
final class Checkpointer implements Closeable {
    // Little and often, since the copy competes with the rooms for a core and the disk.
    static final int PAGES_PER_CHECKPOINT = 1000;
    private static final long INTERVAL_MILLIS = 200;

    private static final Logger LOG = LoggerFactory.getLogger(Checkpointer.class);
    // Each pass copies what was committed during the one before, and so is shorter.
    private static final int PASSES = 2;
    private static final int FAILURES_TO_REPORT = 25;
    private static final long SECONDS_TO_FINISH = 10;

    private static final long REMOVAL_INTERVAL_MILLIS = 5000;

    private final JdbcClient writer;
    private final JdbcClient reader;
    // Closing any handle on a file drops the process's locks on it, SQLite's too. So this one outlives the pools, and
    // is no FileChannel, which an interrupt would close.
    private final RandomAccessFile file;
    private final ScheduledExecutorService thread;
    private final Leftovers leftovers;
    // The last run may have stopped just after a deletion.
    private final AtomicBoolean erased = new AtomicBoolean(true);
    private int failuresInARow;

    Checkpointer(DataSource writePool, DataSource readPool, Path database) throws IOException {
        this.writer = JdbcClient.create(writePool);
        this.reader = JdbcClient.create(readPool);
        this.file = new RandomAccessFile(database.toFile(), "rw");
        this.leftovers = new Leftovers(writePool, file);
        CustomizableThreadFactory threads = new CustomizableThreadFactory("checkpointer-");
        threads.setDaemon(true);
        this.thread = Executors.newSingleThreadScheduledExecutor(threads);
        thread.scheduleWithFixedDelay(this::checkpointIfDue, INTERVAL_MILLIS, INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
        thread.scheduleWithFixedDelay(
                this::removeLeftovers, REMOVAL_INTERVAL_MILLIS, REMOVAL_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Rows have been deleted whose bytes must leave the files. */
    void noteErasure() {
        erased.set(true);
    }

    private void removeLeftovers() {
        try {
            if (erased.getAndSet(false) && !leftovers.remove()) {
                noteErasure();
            }
        } catch (RuntimeException | SQLException | IOException failure) {
            noteErasure();
            LOG.debug("Deleted rows stay in SQLite's files until the next try: {}", Database.reason(failure));
        }
    }

    private void checkpointIfDue() {
        int earlierFailures = failuresInARow;
        failuresInARow = 0;
        try {
            if (pagesLeftAfter("NOOP", reader) < PAGES_PER_CHECKPOINT) {
                return;
            }
            for (int pass = 0; pass < PASSES; pass++) {
                pagesLeftAfter("PASSIVE", reader);
                // SQLite syncs only after a pass that reaches the log's end, which would be the writer's.
                file.getFD().sync();
            }
            // The log starts again only once all of it is copied, so the last few pages take the writer's turn.
            pagesLeftAfter("PASSIVE", writer);
        } catch (RuntimeException | IOException failure) {
            failuresInARow = earlierFailures + 1;
            // The log still holds everything, so one failure, as when the server stops, is no news.
            if (failuresInARow == FAILURES_TO_REPORT) {
                LOG.warn("SQLite's log can't be copied into the database, so it grows: {}", Database.reason(failure));
            }
        }
    }

    private static long pagesLeftAfter(String mode, JdbcClient sql) {
        return sql.sql("PRAGMA wal_checkpoint(" + mode + ")")
                .query((row, index) -> row.getLong("log") - row.getLong("checkpointed"))
                .single();
    }

    /** Waits for the work in hand, and starts no more. */
    void stop() {
        thread.shutdown();
        try {
            thread.awaitTermination(SECONDS_TO_FINISH, TimeUnit.SECONDS);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }

    /** Stop it, and close the pools, first. */
    @Override
    public void close() throws IOException {
        file.close();
    }
}
