package tilerace.store;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Member;
import tilerace.room.Room;

/** Finds and erases the members that a room's commits have recorded. Nothing else ever rewrites a commit. */
public record StoredMembers(Database database) {

    private static final int ROWS_PER_STATEMENT = 50;

    private record Row(long position, String body) {}

    /** The ids of all the members that the guest has held in any class, less those that somebody else has taken over. */
    public Set<Long> heldBy(Room room, String guest) {
        Set<Long> ids = new HashSet<>();
        for (List<Row> page = holding(guest, room.code(), 0);
                !page.isEmpty();
                page = holding(guest, room.code(), last(page))) {
            page.stream()
                    .flatMap(row -> Rows.read(Rows.FORMAT, row.body(), Commit.class).changes().stream())
                    .forEach(change -> note(change, guest, ids));
        }
        room.state().member(guest).ifPresent(member -> ids.add(member.id()));
        return ids;
    }

    private static void note(Change change, String guest, Set<Long> ids) {
        Rows.eachMember(Rows.write(change), member -> {
            if (member.guest().equals(guest)) {
                ids.add(member.id());
            } else if (change.cause().seatsSomebody()
                    && member.guest().equals(change.cause().by())) {
                ids.remove(member.id());
            }
            return member;
        });
    }

    /** Replaces each record of these members by its {@link Member#erased} form. */
    public void erase(String room, Set<Long> ids) {
        for (long id : ids) {
            String text = "\"id\":" + id + ",";
            for (List<Row> page = holding(text, room, 0); !page.isEmpty(); ) {
                page = holding(
                        text,
                        room,
                        rewrite(room, page, id) ? last(page) : page.get(0).position() - 1);
            }
        }
    }

    /** Returns false if another erasure changed a row first. Writing over it would bring that name back. */
    private boolean rewrite(String room, List<Row> rows, long id) {
        List<Object> values = new ArrayList<>();
        for (Row row : rows) {
            String erased = Rows.eachMember(row.body(), member -> member.id() == id ? member.erased() : member);
            values.addAll(List.of(row.position(), row.body(), erased));
        }
        values.add(room);
        String marks = Database.repeated(rows.size(), "(?, ?, ?)");
        return rows.size()
                == database.erase(sql -> sql.sql("UPDATE commits SET body = column3 FROM (VALUES " + marks
                                + ") AS fresh WHERE room = ? AND position = column1 AND body = column2")
                        .params(values)
                        .update());
    }

    /** The next commits that may hold this text. A few more do no harm. */
    private List<Row> holding(String text, String room, long after) {
        return database.read(sql -> sql.sql(
                        "SELECT position, body FROM commits WHERE room = ? AND position > ? AND format = ? AND body LIKE ? ORDER BY position LIMIT ?")
                .params(room, after, Rows.FORMAT, "%" + text + "%", ROWS_PER_STATEMENT)
                .query((row, index) -> new Row(row.getLong(1), row.getString(2)))
                .list());
    }

    private static long last(List<Row> page) {
        return page.get(page.size() - 1).position();
    }
}
