package tilerace.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import tilerace.room.live.DamagedData;

/** Finds the rooms that nobody has visited for too long, and goes past those that are damaged. */
final class Expiry {
    private static final int ROOMS_PER_PASS = 20;

    private final Database database;
    private final DamagedRooms damaged;
    private final Set<String> spared = ConcurrentHashMap.newKeySet();

    private record Overdue(String code, boolean onRequest) {}

    Expiry(Database database, DamagedRooms damaged) {
        this.database = database;
        this.damaged = damaged;
    }

    /** For rooms whose visit could not be stored. They only look abandoned. */
    void spare(Collection<String> codes) {
        spared.addAll(codes);
    }

    void stopSparing(String code) {
        spared.remove(code);
    }

    /**
     * A room is first marked as gone, so a crash part of the way can't leave one with holes in its journal.
     *
     * @param removeRows gets each room's code, and whether somebody had asked for its deletion
     */
    List<String> pass(int longLived, long before, BiConsumer<String, Boolean> removeRows) {
        List<String> expired = new ArrayList<>();
        for (Overdue overdue : overdue(longLived, before)) {
            String code = overdue.code();
            // A room that can't be deleted would otherwise come first in every later pass.
            spared.addAll(damaged.skipping(List.of(code), room -> room, one -> {
                        if (markAsGone(code, before)) {
                            expired.add(code);
                            removeRows.accept(code, overdue.onRequest());
                        }
                    })
                    .keySet());
        }
        return expired;
    }

    private boolean markAsGone(String code, long before) {
        try {
            return changeIfOverdue("UPDATE rooms SET visited_at = 0", code, before);
        } catch (DamagedData index) {
            // Every mark goes on the first page of the indexes. Without its row the room is gone too.
            return changeIfOverdue("DELETE FROM rooms", code, before);
        }
    }

    private boolean changeIfOverdue(String change, String code, long before) {
        return database.write(sql -> sql.sql(change + " WHERE code = ? AND visited_at < ?")
                        .params(code, before)
                        .update())
                == 1;
    }

    /** Reads an index alone, so a damaged row hides no other. If that is damaged, the plus sign makes SQLite use another. */
    private List<Overdue> overdue(int longLived, long before) {
        try {
            return overdue("long_lived", longLived, before);
        } catch (DamagedData index) {
            return overdue("+long_lived", longLived, before);
        }
    }

    private List<Overdue> overdue(String column, int longLived, long before) {
        return database
                .read(sql -> sql.sql("SELECT code, visited_at FROM rooms WHERE " + column
                                + " = ? AND visited_at < ? ORDER BY visited_at LIMIT ?")
                        .params(longLived, before, ROOMS_PER_PASS + spared.size())
                        .query((row, index) -> new Overdue(row.getString(1), row.getLong(2) == 0))
                        .list())
                .stream()
                .filter(room -> !spared.contains(room.code()))
                .limit(ROOMS_PER_PASS)
                .toList();
    }
}
