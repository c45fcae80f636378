package tilerace.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.sqlite.SQLiteConfig;

/** Copies a damaged SQLite database room by room, so that the copy lacks only what can't be read. */
final class Salvage {
    private static final String ROOM =
            "INSERT INTO main.rooms SELECT * FROM damaged.rooms WHERE code = ? AND visited_at > 0";
    private static final String ALL_COMMITS =
            "INSERT INTO main.%s SELECT * FROM damaged.commits WHERE room = :room AND EXISTS (SELECT 1 FROM main.rooms WHERE code = :room)";
    // A room loads from its snapshot and these. The earlier commits are only for replays.
    private static final String LATE_COMMITS =
            ALL_COMMITS + " AND position > (SELECT position FROM main.rooms WHERE code = :room)";
    // Every commit goes into the table with a key, so the last two stay empty.
    private static final Set<String> COPIED_BY_ROOM =
            Set.of("rooms", "commits", "keyed_commits", "appended_commits", "commit_index");

    private final Connection connection;
    private final JdbcClient sql;
    private String keyedTable = "commits";

    private Salvage(Connection connection) {
        this.connection = connection;
        this.sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }

    /** Fills an empty file, and returns a sentence for each room that has lost something. */
    static List<String> copy(Path damaged, Path empty) throws SQLException, IOException {
        List<String> losses = new ArrayList<>();
        try (Connection connection = new SQLiteConfig()
                .createConnection("jdbc:sqlite:" + empty.toAbsolutePath().toUri())) {
            Salvage salvage = new Salvage(connection);
            for (String code : salvage.copyAllButRooms(damaged)) {
                if (!salvage.copyRoom(code, ALL_COMMITS)) {
                    losses.add(
                            salvage.copyRoom(code, LATE_COMMITS)
                                    ? "Room " + code + " is damaged, and was copied without its older replays."
                                    : "Room " + code + " is damaged, and was left out.");
                }
            }
        }
        // One sync here, in place of one for each room.
        try (FileChannel file = FileChannel.open(empty, StandardOpenOption.WRITE)) {
            file.force(true);
        }
        return losses;
    }

    /** Takes the tables from the data, which may be older than this version. Returns the rooms' codes. */
    private List<String> copyAllButRooms(Path damaged) {
        sql.sql("PRAGMA synchronous = OFF").update();
        sql.sql("ATTACH ? AS damaged")
                .param(damaged.toAbsolutePath().toString())
                .update();
        texts("SELECT sql FROM damaged.sqlite_master WHERE sql NOT NULL AND name NOT LIKE 'sqlite%' ORDER BY rowid")
                .forEach(create -> sql.sql(create).update());
        List<String> tables = texts("SELECT name FROM main.sqlite_master WHERE type = 'table'");
        if (tables.contains("keyed_commits")) {
            keyedTable = "keyed_commits";
            // Every room's copy searches these, so damage among them is no one room's.
            texts("SELECT max(room) FROM damaged.unindexed_commits");
        }
        tables.stream()
                .filter(table -> !COPIED_BY_ROOM.contains(table))
                .forEach(table -> sql.sql("INSERT INTO main.\"%1$s\" SELECT * FROM damaged.\"%1$s\"".formatted(table))
                        .update());
        // This reads only the index, so a damaged row hides no other.
        return texts("SELECT code FROM damaged.rooms ORDER BY code");
    }

    /** One transaction, which sees a running server's room at one moment. */
    private boolean copyRoom(String code, String commits) throws SQLException {
        connection.setAutoCommit(false);
        try {
            sql.sql(ROOM).param(code).update();
            sql.sql(commits.formatted(keyedTable)).param("room", code).update();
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
