package tilerace.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Writes a group of appends, each of another room, in one statement. */
final class CommitInserts {

    private static final String COLUMNS = "room, position, started_round, format, body";
    // Whoever gets an append's first position has the later ones too, as no other node has seen what they follow.
    private static final String RACING = """
            WITH fresh (%1$s) AS (VALUES %%s),
            won AS (
                INSERT INTO commits (%1$s) SELECT DISTINCT ON (room) * FROM fresh ORDER BY room, position
                ON CONFLICT DO NOTHING RETURNING room, position),
            later AS (
                INSERT INTO commits (%1$s)
                SELECT fresh.* FROM fresh JOIN won ON won.room = fresh.room AND won.position < fresh.position)
            SELECT room FROM won""".formatted(COLUMNS);

    private final Database database;

    CommitInserts(Database database) {
        this.database = database;
    }

    /** Returns the rooms whose appends were stored. The others' positions were taken. */
    Collection<String> insert(List<Append> group) {
        return database.shared() ? racingOtherNodes(group) : alone(group);
    }

    /** Nodes that lock rows in one order, that of the rooms' codes, can't deadlock. */
    private List<String> racingOtherNodes(List<Append> group) {
        return database.write(RACING.formatted(marks(group)), statement -> {
            bind(group, statement);
            List<String> stored = new ArrayList<>();
            try (ResultSet rooms = statement.executeQuery()) {
                while (rooms.next()) {
                    stored.add(rooms.getString(1));
                }
            }
            return stored;
        });
    }

    /** With one writer a position is hardly ever taken, and asking which rows were stored would slow every group. */
    private List<String> alone(List<Append> group) {
        boolean stored = database.write("INSERT INTO commits (" + COLUMNS + ") VALUES " + marks(group), statement -> {
            bind(group, statement);
            try {
                return statement.executeUpdate() > 0;
            } catch (SQLiteException failure) {
                if (failure.getResultCode() != SQLiteErrorCode.SQLITE_CONSTRAINT_PRIMARYKEY) {
                    throw failure;
                }
                return false;
            }
        });
        if (stored) {
            return group.stream().map(Append::room).toList();
        }
        return group.size() == 1
                ? List.of()
                : group.stream()
                        .flatMap(append -> alone(List.of(append)).stream())
                        .toList();
    }

    private static String marks(List<Append> group) {
        int rows = group.stream().mapToInt(append -> append.rows().size()).sum();
        return String.join(", ", Collections.nCopies(rows, "(?, ?, ?, " + Rows.FORMAT + ", ?)"));
    }

    private static void bind(List<Append> group, PreparedStatement statement) throws SQLException {
        int index = 0;
        for (Append append : group) {
            for (Append.Row row : append.rows()) {
                statement.setString(++index, append.room());
                statement.setLong(++index, row.position());
                statement.setInt(++index, row.startedRound());
                statement.setString(++index, row.body());
            }
        }
    }
}
