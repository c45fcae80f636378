package tilerace.store.backup;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.sqlite.SQLiteConfig;
import tilerace.store.Database;

/** Copies a damaged SQLite database room by room, so that the copy lacks only what can't be read. */
final class Salvage {
    private static final Set<String> COPIED_BY_ROOM = Set.of("rooms", "commits", "memberships");
    private static final String ROOM =
            "INSERT INTO main.rooms SELECT * FROM damaged.rooms WHERE code = :room AND visited_at > 0";
    private static final String ALL_COMMITS = """
            INSERT INTO main.commits SELECT * FROM damaged.commits
            WHERE room = :room AND EXISTS (SELECT 1 FROM main.rooms WHERE code = :room)""";
    // A room loads from its snapshot and these. The earlier commits are only for replays.
    private static final String LATE_COMMITS =
            ALL_COMMITS + " AND position > (SELECT position FROM main.rooms WHERE code = :room)";

    private static final String MEMBERSHIPS = """
            INSERT INTO main.memberships SELECT * FROM damaged.memberships
            WHERE room = :room AND EXISTS (SELECT 1 FROM main.rooms WHERE code = :room)""";

    private final Connection connection;
    private final JdbcClient sql;
    private final List<String> losses = new ArrayList<>();

    private Salvage(Connection connection) {
        this.connection = connection;
        this.sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }

    /** Fills an empty file without syncing it, and returns a sentence for each loss. */
    static List<String> copy(Path damaged, Path empty) throws SQLException {
        try (Connection connection = new SQLiteConfig()
                .createConnection("jdbc:sqlite:" + empty.toAbsolutePath().toUri())) {
            return new Salvage(connection).copyFrom(damaged);
        }
    }

    private List<String> copyFrom(Path damaged) throws SQLException {
        sql.sql("PRAGMA synchronous = OFF").update();
        sql.sql("ATTACH ? AS damaged")
                .param(damaged.toAbsolutePath().toString())
                .update();
        copyAllButRooms();
        // This reads only the index, so a damaged row hides no other.
        for (String code : texts("SELECT code FROM damaged.rooms ORDER BY code")) {
            if (!copyRoom(code, ROOM, ALL_COMMITS)) {
                losses.add(
                        copyRoom(code, ROOM, LATE_COMMITS)
                                ? "Room " + code + " is damaged, and was copied without its older replays."
                                : "Room " + code + " is damaged, and was left out.");
            }
            if (!copyRoom(code, MEMBERSHIPS)) {
                losses.add("Room " + code + " is missing from its players' lists of rooms. Its code still opens it.");
            }
        }
        return losses;
    }

    private void copyAllButRooms() {
        texts("SELECT sql FROM damaged.sqlite_master WHERE sql NOT NULL AND name NOT LIKE 'sqlite%' ORDER BY rowid")
                .forEach(create -> sql.sql(create).update());
        texts("SELECT name FROM main.sqlite_master WHERE type = 'table'").stream()
                .filter(table -> !COPIED_BY_ROOM.contains(table))
                .forEach(table -> sql.sql("INSERT INTO main.\"%1$s\" SELECT * FROM damaged.\"%1$s\"".formatted(table))
                        .update());
    }

    /** One transaction, which sees a running server's room at one moment. */
    private boolean copyRoom(String code, String... statements) throws SQLException {
        connection.setAutoCommit(false);
        try {
            for (String statement : statements) {
                sql.sql(statement).param("room", code).update();
            }
            connection.commit();
            return true;
        } catch (DataAccessException failure) {
            if (!Database.isDamage(failure)) {
                throw failure;
            }
            connection.rollback();
            return false;
        }
    }

    private List<String> texts(String query) {
        return sql.sql(query).query((row, index) -> row.getString(1)).list();
    }
}
