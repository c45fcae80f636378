package tilerace.store;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.CannotGetJdbcConnectionException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Brings a database's tables up to date. SQLite and PostgreSQL share the migrations. */
public final class Schema {
    /** The migration that creates the tables. */
    public static final String FIRST_VERSION = "6";

    // Flyway is slow to load, so a database with exactly this history skips it. A test keeps the list complete.
    private static final List<String> MIGRATIONS = List.of("6 tables");

    private Schema() {}

    /** {@code place} names the database in a sentence. */
    static void migrate(DataSource source, String place) {
        try {
            JdbcClient sql = JdbcClient.create(source);
            if (!isCurrent(sql)) {
                runFlyway(source, place);
            }
            requireNotNewer(sql, place);
        } catch (FlywayException | DataAccessException failure) {
            throw CannotOpen.because(place, failure);
        }
    }

    public static boolean isCurrent(JdbcClient sql) {
        return MIGRATIONS.equals(history(sql));
    }

    /** The version and description of each migration that has run. */
    public static List<String> history(JdbcClient sql) {
        try {
            return sql.sql("SELECT version, description, success FROM flyway_schema_history ORDER BY installed_rank")
                    .query((row, index) -> row.getBoolean(3) ? row.getString(1) + " " + row.getString(2) : "failed")
                    .list();
        } catch (CannotGetJdbcConnectionException unreachable) {
            throw unreachable;
        } catch (DataAccessException noHistory) {
            // Flyway tells a new database from someone else's.
            return List.of();
        }
    }

    public static FluentConfiguration migrations(DataSource source) {
        return Flyway.configure()
                .dataSource(source)
                .locations("classpath:db/schema")
                .placeholders(Map.of("format", String.valueOf(Rows.FORMAT)))
                // With PostgreSQL's other kind of lock, a migration and its row of history are two transactions.
                .configuration(Map.of("flyway.postgresql.transactional.lock", "false"))
                // Nodes that start together wait for the one that migrates, however long it takes.
                .lockRetryCount(-1);
    }

    private static void runFlyway(DataSource source, String place) {
        Flyway flyway = migrations(source).load();
        if (Arrays.stream(flyway.info().applied())
                .anyMatch(applied -> applied.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw newer(place);
        }
        flyway.migrate();
    }

    public static void requireNotNewer(JdbcClient sql, String place) {
        String stored = sql.sql("SELECT value FROM facts WHERE name = 'format'")
                .query(String.class)
                .single();
        if (Integer.parseInt(stored) > Rows.FORMAT) {
            throw newer(place);
        }
    }

    private static CannotOpen newer(String place) {
        return new CannotOpen(
                "The data in " + place + " is from a newer version of Tilerace, so start that version.", null);
    }
}
