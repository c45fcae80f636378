package tilerace.store;

import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import tilerace.room.Commit;
import tilerace.room.live.Journal;

/** The journal's rows. Their key orders a room: of two appends at one position, one is refused. */
final class CommitTable {
    private static final int BYTES_PER_READ = 512 * 1024;
    private static final int COMMITS_PER_DELETE = 2000;
    private static final String COLUMNS = "room, position, started_round, format, body";
    private static final Inserts INSERTS = new Inserts("commits", COLUMNS, "");
    // Whoever gets an append's first position has the later ones too, as no other node has seen what they follow.
    // Nodes that lock rows in one order, that of the rooms' codes, can't deadlock.
    // Another node may have deleted the room, which frees its positions.
    private static final String POSTGRES_INSERT = """
            WITH fresh (%1$s) AS (VALUES %%s),
            won AS (
                INSERT INTO commits (%1$s) SELECT DISTINCT ON (room) * FROM fresh
                WHERE EXISTS (SELECT 1 FROM rooms WHERE code = room AND visited_at > 0) ORDER BY room, position
                ON CONFLICT DO NOTHING RETURNING room, position),
            later AS (
                INSERT INTO commits (%1$s)
                SELECT fresh.* FROM fresh JOIN won ON won.room = fresh.room AND won.position < fresh.position)
            SELECT room FROM won""".formatted(COLUMNS);

    private final Database database;

    CommitTable(Database database) {
        this.database = database;
    }

    /** Stores appends, each of another room, with one sync. Returns their rooms, less those whose positions were taken. */
    Collection<String> insert(List<Append> group) {
        return database.shared() ? insertAmongNodes(group) : insertAlone(group);
    }

    /** With one writer a position is hardly ever taken, so the whole group is simply tried first. */
    private List<String> insertAlone(List<Append> group) {
        boolean stored = INSERTS.add(
                values(group),
                insert -> database.write(insert, statement -> {
                    Append.bind(group, statement);
                    try {
                        return statement.executeUpdate() > 0;
                    } catch (SQLiteException failure) {
                        if (failure.getResultCode() == SQLiteErrorCode.SQLITE_CONSTRAINT_PRIMARYKEY) {
                            return false;
                        }
                        throw failure;
                    }
                }));
        if (stored) {
            return group.stream().map(Append::room).toList();
        }
        return group.size() == 1
                ? List.of()
                : group.stream()
                        .flatMap(append -> insertAlone(List.of(append)).stream())
                        .toList();
    }

    private List<String> insertAmongNodes(List<Append> group) {
        return database.write(POSTGRES_INSERT.formatted(values(group)), statement -> {
            Append.bind(group, statement);
            List<String> stored = new ArrayList<>();
            try (ResultSet rooms = statement.executeQuery()) {
                while (rooms.next()) {
                    stored.add(rooms.getString(1));
                }
            }
            return stored;
        });
    }

    private static String values(List<Append> group) {
        return Database.repeated(Append.rowsIn(group), "(?, ?, ?, " + Rows.FORMAT + ", ?)");
    }

    /** The next commits, up to a count, and up to the one that passes {@link #BYTES_PER_READ}. */
    List<Commit> after(String room, long position, int limit) {
        // The sizes are added up in the database, because PostgreSQL's driver fetches every row that it is offered.
        return database.read(sql -> sql.sql("""
                        SELECT format, body FROM commits WHERE room = ? AND position > ? AND position <= (
                            SELECT max(position) FROM (
                                SELECT position, sum(bytes) OVER (ORDER BY position) - bytes AS earlier FROM (
                                    SELECT position, octet_length(body) AS bytes FROM commits
                                    WHERE room = ? AND position > ? ORDER BY position LIMIT ?) AS sizes) AS sums
                            WHERE earlier < ?)
                        ORDER BY position""")
                .params(room, position, room, position, limit, BYTES_PER_READ)
                .query((row, index) -> Rows.read(row.getInt(1), row.getString(2), Commit.class))
                .list());
    }

    OptionalLong startOf(String room, int round) {
        // The last condition lets the database use the partial index.
        return database.read(sql -> sql.sql(
                        "SELECT position FROM commits WHERE room = ? AND started_round = ? AND started_round > 0")
                .params(room, round)
                .query((row, index) -> OptionalLong.of(row.getLong(1)))
                .optional()
                .orElse(OptionalLong.empty()));
    }

    Map<String, Long> heads(List<String> rooms) {
        Map<String, Long> heads = new HashMap<>();
        rooms.forEach(room -> heads.put(room, Journal.GONE));
        database.read(sql -> sql.sql(
                                "SELECT code, (SELECT max(position) FROM commits WHERE room = code) FROM rooms WHERE visited_at > 0 AND code IN ("
                                        + Database.marks(rooms.size()) + ")")
                        .params(rooms)
                        .query((row, index) -> Map.entry(row.getString(1), row.getLong(2)))
                        .list())
                .forEach(head -> heads.put(head.getKey(), head.getValue()));
        return heads;
    }

    /** Deletes a room's earliest commits, and says whether it had any. */
    boolean deleteSome(String room) {
        return database.update(
                        "DELETE FROM commits WHERE room = ? AND position < (SELECT min(position) FROM commits WHERE room = ?) + ?",
                        room,
                        room,
                        COMMITS_PER_DELETE)
                > 0;
    }
}
