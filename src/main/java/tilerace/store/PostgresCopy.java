package tilerace.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.ColumnMapRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Copies a data folder into an empty PostgreSQL in one transaction. The signing key goes too, so tokens stay valid. */
public final class PostgresCopy {
    private static final List<String> TABLES = List.of(
            "rooms",
            "commits",
            "memberships",
            "facts",
            "pulse",
            "sign_outs",
            "transfer_links",
            "recovery_codes",
            "daily_plays");
    private static final int ROWS_PER_BATCH = 500;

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
            TABLES.forEach(table -> copy(table, new JdbcTemplate(source.writePool()), to));
            connection.commit();
            return rooms(target);
        } catch (SQLException | DataAccessException failure) {
            throw new CannotOpen("Nothing was copied: " + Database.reason(failure), failure);
        }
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
