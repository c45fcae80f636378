package tilerace.migration;

import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.store.CannotOpen;
import tilerace.store.Schema;
import tilerace.time.MachineClock;

/**
 * Runs inside the transaction in which Flyway creates the new tables. It renames the old ones before that, and copies
 * and drops them after it. Flyway's lock makes other nodes wait, and they then find nothing left to do.
 */
final class PostgresMigration extends BaseCallback {
    static final String PREFIX = "format1_";

    private static final Logger LOG = LoggerFactory.getLogger(Migration.class);
    private static final String PLACE = "PostgreSQL";
    private static final List<String> TABLES = List.of("rooms", "commits", "memberships", "facts", "pulse", "outages");
    // A running node beats once a second.
    private static final long LISTEN_MILLIS = 1500;

    private final List<String> history;
    private final Progress progress = new Progress();

    private PostgresMigration(List<String> history) {
        this.history = history;
    }

    static void runIfNeeded(DataSource source) {
        try {
            List<String> history = Schema.history(JdbcClient.create(source));
            if (!OldTables.isFormat1(history)) {
                return;
            }
            PostgresMigration migration = new PostgresMigration(history);
            int run = Schema.migrations(source)
                    .ignoreMigrationPatterns("*:missing", "*:future")
                    .target(Schema.FIRST_VERSION)
                    .callbacks(migration)
                    .load()
                    .migrate()
                    .migrationsExecuted;
            if (run > 0) {
                migration.progress.end();
            }
        } catch (FlywayException | DataAccessException failure) {
            throw CannotOpen.because(PLACE, failure);
        }
    }

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.BEFORE_EACH_MIGRATE || event == Event.AFTER_EACH_MIGRATE;
    }

    @Override
    public void handle(Event event, Context context) {
        JdbcClient sql = OldTables.clientOf(context.getConnection());
        if (event == Event.BEFORE_EACH_MIGRATE) {
            Schema.requireNotNewer(sql, PLACE);
            requireNoRunningNode(sql);
            TABLES.forEach(table -> setAside(sql, table));
            return;
        }
        try {
            OldTables old = new OldTables(context.getConnection(), PREFIX, history);
            if (new RoomCopier(old, context.getConnection(), progress).copyAll()) {
                TABLES.forEach(table ->
                        sql.sql("DROP TABLE IF EXISTS " + PREFIX + table).update());
            } else {
                LOG.warn(
                        "Some rows could not be read, so the old tables are kept as {}*. The server does not use them.",
                        PREFIX);
            }
            sql.sql("DELETE FROM flyway_schema_history").update();
        } catch (SQLException failure) {
            throw new FlywayException(failure);
        }
    }

    /** It would go on writing rows of format 1, into the new tables. */
    private static void requireNoRunningNode(JdbcClient sql) {
        long before = lastHeartbeat(sql);
        MachineClock.system().sleep(LISTEN_MILLIS);
        if (lastHeartbeat(sql) != before) {
            throw new FlywayException("a node of an older version is using it, so stop every node and start again.");
        }
    }

    private static long lastHeartbeat(JdbcClient sql) {
        return sql.sql("SELECT alive_at FROM pulse").query(Long.class).single();
    }

    /** Its indexes too, since the new ones have the same names. */
    private static void setAside(JdbcClient sql, String table) {
        List<String> indexes = sql.sql(
                        "SELECT indexname FROM pg_indexes WHERE schemaname = current_schema() AND tablename = ?")
                .param(table)
                .query((row, index) -> row.getString(1))
                .list();
        sql.sql("ALTER TABLE IF EXISTS %s RENAME TO %s".formatted(table, PREFIX + table))
                .update();
        indexes.forEach(index -> sql.sql("ALTER INDEX \"%s\" RENAME TO \"%s\"".formatted(index, PREFIX + index))
                .update());
    }
}
