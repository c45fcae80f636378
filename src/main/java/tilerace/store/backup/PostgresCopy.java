package tilerace.store.backup;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.ColumnMapRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tilerace.store.CannotOpen;
import tilerace.store.Database;
import tilerace.store.Sqlite;

/** Copies a data folder into PostgreSQL or back, in one transaction. The signing key goes too, so tokens stay valid. */
public final class PostgresCopy {
    // Few, because a row may hold a whole word list, and a backup shares the heap with the rooms.
    private static final int ROWS_PER_BATCH = 32;

    private PostgresCopy() {}

    /** Returns the number of rooms. An open folder is locked, so no server can add a move that would be left behind. */
    public static long copy(Database source, Database target) {
        try (Connection connection = target.writePool().getConnection()) {
            if (rooms(target) > 0) {
                throw new CannotOpen("That PostgreSQL database has rooms already, so name an empty one.", null);
            }
            connection.setAutoCommit(false);
            JdbcTemplate to = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
            to.execute("SET LOCAL idle_in_transaction_session_timeout = 0");
            JdbcTemplate from = new JdbcTemplate(source.writePool());
            tablesOf(from).forEach(table -> copy(table, from, to));
            connection.commit();
            return rooms(target);
        } catch (SQLException | DataAccessException failure) {
            throw new CannotOpen("Nothing was copied: " + Database.reason(failure), failure);
        }
    }

    /** Fills a new data folder with PostgreSQL's data as it is at one moment, while the nodes go on. */
    static void export(Database postgres, Path folder) throws IOException, SQLException {
        try (Database target = Sqlite.open(folder);
                Connection writing = target.writePool().getConnection();
                Connection reading = postgres.writePool().getConnection()) {
            writing.setAutoCommit(false);
            reading.setAutoCommit(false);
            JdbcTemplate from = new JdbcTemplate(new SingleConnectionDataSource(reading, true));
            from.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY");
            from.execute("SET LOCAL idle_in_transaction_session_timeout = '1min'");
            from.setFetchSize(ROWS_PER_BATCH);
            JdbcTemplate to = new JdbcTemplate(new SingleConnectionDataSource(writing, true));
            tablesOf(to).forEach(table -> copy(table, from, to));
            writing.commit();
        }
    }

    /** Both databases have the same tables. They are read from SQLite, so that a new one can't be forgotten. */
    private static List<String> tablesOf(JdbcTemplate sqlite) {
        return sqlite.query("""
                SELECT name FROM sqlite_master
                WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'flyway%' ORDER BY rowid""", (row, index) -> row.getString(1));
    }

    private static long rooms(Database database) {
        return database.read(
                sql -> sql.sql("SELECT count(*) FROM rooms").query(Long.class).single());
    }

    private static void copy(String table, JdbcTemplate from, JdbcTemplate to) {
        to.execute("DELETE FROM " + table);
        try (var rows = from.queryForStream("SELECT * FROM " + table, new ColumnMapRowMapper())) {
            List<Object[]> batch = new ArrayList<>();
            for (var left = rows.iterator(); left.hasNext(); ) {
                Object[] values = left.next().values().toArray();
                batch.add(values);
                if (batch.size() == ROWS_PER_BATCH || !left.hasNext()) {
                    to.batchUpdate("INSERT INTO " + table + " VALUES (" + Database.marks(values.length) + ")", batch);
                    batch.clear();
                }
            }
        }
    }
}
