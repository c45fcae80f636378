package tilerace.teaching;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.live.GuestRooms;
import tilerace.store.Database;

/**
 * Finds the rooms that a guest owns and that have had a list or a roster. What a room was made from is kept in the
 * owner's row of {@code memberships}, so it goes when the room or the guest does. It blocks.
 */
@Component
public record TeacherRooms(Database database, GuestRooms guestRooms) {
    private static final int PAGE = 20;

    /** @param listId like {@code classId}, null for a room that was not made from a saved one */
    public record Entry<T>(
            T room,
            long madeAt,
            @Nullable String listId,
            @Nullable String classId) {}

    /** @param next where the following page starts, if there is one */
    public record Page<T>(List<Entry<T>> rooms, @Nullable Integer next) {}

    /** The newest first. {@code keep} takes what is needed of each room, since a whole one may take a megabyte. */
    public <T> Page<T> page(String guest, @Nullable String classId, int from, Function<Room, T> keep) {
        String ofClass = classId == null || classId.isEmpty() ? "" : Library.checked(classId);
        List<Entry<String>> rows = database.read(sql -> sql.sql("""
                        SELECT code, joined_at, list_id, class_id FROM memberships JOIN rooms ON code = room
                        WHERE guest = ? AND visited_at > 0 AND (long_lived = 1 OR list_id IS NOT NULL)
                          AND (? = '' OR class_id = ?)
                        ORDER BY joined_at DESC, code LIMIT ? OFFSET ?""")
                .params(guest, ofClass, ofClass, PAGE + 1, from)
                .query((row, index) ->
                        new Entry<>(row.getString(1), row.getLong(2), row.getString(3), row.getString(4)))
                .list());
        List<Entry<T>> owned = rows.stream()
                .limit(PAGE)
                .flatMap(row -> owned(guest, row.room()).stream()
                        .map(room -> new Entry<>(keep.apply(room), row.madeAt(), row.listId(), row.classId())))
                .toList();
        return new Page<>(owned, rows.size() > PAGE ? from + PAGE : null);
    }

    private Optional<Room> owned(String guest, String code) {
        return guestRooms
                .read(code)
                .filter(room -> room.state().owner().equals(guest))
                .filter(room -> !room.state().settings().get(RoomSettings.CLUB));
    }

    void record(String guest, String code, String listId, @Nullable String classId) {
        database.update(
                "UPDATE memberships SET list_id = ?, class_id = ? WHERE guest = ? AND room = ?",
                listId,
                classId,
                guest,
                code);
    }
}
