package tilerace.store;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.Seat;
import tilerace.room.live.DamagedData;
import tilerace.room.live.Memberships;

/**
 * The index of rooms by guest. A seat's row is written before its commit, and stays until the
 * room or the guest is deleted. So a crash can leave a row too many, which readers allow for, but never one too few.
 */
public record JdbcMemberships(Database database) implements Memberships {
    private static final int ROWS_PER_STATEMENT = 500;
    private static final Inserts INSERTS = new Inserts("memberships", "guest, room, joined_at", Inserts.SKIP_TAKEN);

    record Row(String guest, String room, long joinedAt) {}

    /** The guests whom a commit seats. */
    static List<Row> rowsOf(String room, Commit commit) {
        List<Row> rows = new ArrayList<>();
        for (Change change : commit.changes()) {
            if (change.cause().seatsSomebody()) {
                change.seats().stream()
                        .filter(seat -> seat.member().held()
                                && seat.guest().equals(change.cause().by()))
                        .forEach(seat -> rows.add(new Row(seat.guest(), room, change.at())));
            }
        }
        return rows;
    }

    /** Adds the host, and every guest who has a seat. Returns how many were new. */
    public static int insert(JdbcClient sql, Room room) {
        return insert(sql, rowsOf(room));
    }

    /** Adds the guests whom a commit seats. */
    public static void insert(JdbcClient sql, String room, Commit commit) {
        insert(sql, rowsOf(room, commit));
    }

    static List<Row> rowsOf(Room room) {
        Stream<String> seated =
                room.state().seated().stream().filter(Seat::person).map(Seat::guest);
        return Stream.concat(Stream.of(room.state().host()), seated)
                .distinct()
                .map(guest -> new Row(guest, room.code(), room.at()))
                .toList();
    }

    /** Returns how many were new. */
    static int insert(JdbcClient sql, List<Row> rows) {
        int added = 0;
        for (int from = 0; from < rows.size(); from += ROWS_PER_STATEMENT) {
            List<Row> some = rows.subList(from, Math.min(rows.size(), from + ROWS_PER_STATEMENT));
            added += INSERTS.add(
                    Database.repeated(some.size(), "(?, ?, ?)"),
                    insert -> sql.sql(insert)
                            .params(some.stream()
                                    .flatMap(row -> Stream.of(row.guest(), row.room(), row.joinedAt()))
                                    .toList())
                            .update());
        }
        return added;
    }

    @Override
    public List<String> roomsOf(String guest, boolean longLivedOnly, int limit) {
        try {
            return byLatestVisit(guest, longLivedOnly, limit);
        } catch (DamagedData oneOfThem) {
            // This reads only the guest's own index, so a damaged room hides no other.
            return database.read(sql -> sql.sql("SELECT room FROM memberships WHERE guest = ? LIMIT ?")
                    .params(guest, limit)
                    .query((row, index) -> row.getString(1))
                    .list());
        }
    }

    private List<String> byLatestVisit(String guest, boolean longLivedOnly, int limit) {
        return database.read(sql -> sql.sql("""
                        SELECT code FROM memberships JOIN rooms ON code = room
                        WHERE guest = ? AND visited_at > 0 AND long_lived >= ?
                        ORDER BY visited_at DESC, joined_at DESC LIMIT ?""")
                .params(guest, longLivedOnly ? 1 : 0, limit)
                .query((row, index) -> row.getString(1))
                .list());
    }

    public void remove(String guest, String room) {
        database.erase(sql -> sql.sql("DELETE FROM memberships WHERE guest = ? AND room = ?")
                .params(guest, room)
                .update());
    }
}
