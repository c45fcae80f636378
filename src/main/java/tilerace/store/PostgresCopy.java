package tilerace.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** Copies a data folder into an empty PostgreSQL in one transaction. The signing key goes too, so tokens stay valid. */
public final class PostgresCopy {
    private static final List<String> TABLES = List.of("rooms", "commits", "memberships", "facts", "pulse");
    private static final int ROWS_PER_BATCH = 500;

    private PostgresCopy() {}

    /** Returns the number of rooms. An open folder is locked, so no server can add a move that would be left behind. */
    public static long copy(Database source, Database target) {
        try (Connection from = source.writePool().getConnection();
                Connection to = target.writePool().getConnection()) {
            if (rooms(target) > 0) {
                throw new CannotOpen("That PostgreSQL database has rooms already, so name an empty one.", null);
            }
            to.setAutoCommit(false);
            update(to, "SET LOCAL idle_in_transaction_session_timeout = 0");
            for (String table : TABLES) {
                copy(table, from, to);
            }
            to.commit();
            return rooms(target);
        } catch (SQLException failure) {
            throw new CannotOpen("Nothing was copied: " + Database.reason(failure), failure);
        }
    }

    private static long rooms(Database database) {
        return database.read(
                sql -> sql.sql("SELECT count(*) FROM rooms").query(Long.class).single());
    }

    private static void copy(String table, Connection from, Connection to) throws SQLException {
        update(to, "DELETE FROM " + table);
        try (Statement select = from.createStatement();
                ResultSet rows = select.executeQuery("SELECT * FROM " + table)) {
            int columns = rows.getMetaData().getColumnCount();
            try (PreparedStatement insert =
                    to.prepareStatement("INSERT INTO " + table + " VALUES (" + Database.marks(columns) + ")")) {
                for (long count = 1; rows.next(); count++) {
                    add(rows, columns, insert);
                    if (count % ROWS_PER_BATCH == 0) {
                        insert.executeBatch();
                    }
                }
                insert.executeBatch();
            }
        }
    }

    private static void add(ResultSet row, int columns, PreparedStatement insert) throws SQLException {
        for (int column = 1; column <= columns; column++) {
            insert.setObject(column, row.getObject(column));
        }
        insert.addBatch();
    }

    private static void update(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
