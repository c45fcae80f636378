package tilerace.store;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.sqlite.SQLiteException;

/**
 * Adds rows to a table that all rooms share. SQLite puts them on the table's last page, so damage there would stop every
 * room. The rows then get ids below the lowest, which puts them at the table's other end. Nothing reads rows by their ids.
 *
 * @param onConflict the statement's last clause, or nothing
 */
record Inserts(String table, String columns, String onConflict) {
    static final String SKIP_TAKEN = "ON CONFLICT DO NOTHING";

    private static final Logger LOG = LoggerFactory.getLogger(Inserts.class);
    private static final AtomicBoolean LOGGED = new AtomicBoolean();

    /** {@code run} gets a statement for these rows of marks, and a second one if the first meets a damaged page. */
    <T> T add(String values, Function<String, T> run) {
        try {
            return run.apply("INSERT INTO " + table + " (" + columns + ") VALUES " + values + " " + onConflict);
        } catch (RuntimeException failure) {
            if (!Database.isDamage(failure)
                    || !(NestedExceptionUtils.getMostSpecificCause(failure) instanceof SQLiteException)) {
                throw failure;
            }
            // Without a WHERE, SQLite would read the ON as that of a join.
            T result = run.apply("""
                    INSERT INTO %1$s (rowid, %2$s)
                    SELECT (SELECT min(rowid) FROM %1$s) - row_number() OVER (), * FROM (VALUES %3$s) WHERE true %4$s""".formatted(table, columns, values, onConflict));
            if (LOGGED.compareAndSet(false, true)) {
                LOG.error("The database's latest rows are damaged, and new ones are stored elsewhere."
                        + " See \"Damaged data\" in docs/operators/running-a-server.md.");
            }
            return result;
        }
    }
}
