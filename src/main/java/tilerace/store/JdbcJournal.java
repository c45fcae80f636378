package tilerace.store;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.live.Journal;

/** The journal on SQLite or PostgreSQL. */
public final class JdbcJournal implements Journal, AutoCloseable {
    private static final int ROOMS_PER_STATEMENT = 200;
    private static final Inserts ROOMS = new Inserts(
            "rooms", "code, visited_at, listed, long_lived, position, format, snapshot, title", Inserts.SKIP_TAKEN);

    private final Database database;
    private final DamagedRooms damaged = new DamagedRooms();
    private final CommitTable commits;
    private final Committer committer;
    private final Expiry expiry;

    public JdbcJournal(Database database, Executor completions) {
        this(database, completions, (room, sender, size) -> {});
    }

    public JdbcJournal(Database database, Executor completions, StorageMeter meter) {
        this.database = database;
        this.commits = new CommitTable(database);
        this.committer = new Committer(database, commits, damaged, completions, meter);
        this.expiry = new Expiry(database, damaged);
    }

    @Override
    public boolean create(Room room, long uptime) {
        boolean created = ROOMS.add(
                        "(?, ?, ?, ?, ?, ?, ?, ?)",
                        insert -> database.write(sql -> sql.sql(insert)
                                .params(
                                        room.code(),
                                        uptime,
                                        Journal.listingRank(room),
                                        longLived(room),
                                        room.position(),
                                        Rows.FORMAT,
                                        Rows.write(room),
                                        title(room))
                                .update()))
                == 1;
        if (created) {
            database.write(sql -> JdbcMemberships.insert(sql, room));
        }
        return created;
    }

    @Override
    public CompletableFuture<Boolean> append(String code, List<Commit> next) {
        return committer.append(code, next);
    }

    @Override
    public Optional<Room> snapshot(String code) {
        return damaged.inRoom(
                code,
                () -> database.read(
                        sql -> sql.sql("SELECT format, snapshot FROM rooms WHERE code = ? AND visited_at > 0")
                                .param(code)
                                .query((row, index) -> Rows.read(row.getInt(1), row.getString(2), Room.class))
                                .optional()));
    }

    @Override
    public List<Commit> after(String code, long position, int limit) {
        return damaged.inRoom(code, () -> commits.after(code, position, limit));
    }

    @Override
    public OptionalLong startOf(String code, int round) {
        return damaged.inRoom(code, () -> commits.startOf(code, round));
    }

    @Override
    public Map<String, Long> heads(Collection<String> codes) {
        Map<String, Long> heads = new HashMap<>();
        inBatches(List.copyOf(codes), code -> code, some -> heads.putAll(commits.heads(some)));
        return heads;
    }

    @Override
    public void keep(List<Room> rooms) {
        update(
                rooms,
                "format = " + Rows.FORMAT + ", position = column2, snapshot = column3",
                "position < column2 AND visited_at > 0",
                room -> List.of(room.code(), room.position(), Rows.write(room)));
    }

    @Override
    public void visited(List<Room> rooms, long uptime) {
        // A copy that is behind the journal can't unlist or retitle a room: it may lack the commit that did that.
        List<String> failed = update(
                rooms,
                """
                visited_at = column2, long_lived = column5, title = CASE
                    WHEN title <> column6 AND EXISTS (SELECT 1 FROM commits WHERE room = column1 AND position > column4)
                    THEN title ELSE column6 END, listed = CASE
                    WHEN column3 = 0 AND listed > 0 AND EXISTS (SELECT 1 FROM commits WHERE room = column1 AND position > column4)
                    THEN listed ELSE column3 END""",
                "visited_at > 0",
                room -> List.of(
                        room.code(), uptime, Journal.listingRank(room), room.position(), longLived(room), title(room)));
        expiry.spare(failed);
    }

    /** One statement, and so one sync, for many rooms. Each gives its code and then its values. Returns the damaged ones. */
    private List<String> update(
            List<Room> rooms, String assignments, String condition, Function<Room, List<Object>> values) {
        return inBatches(inLockOrder(rooms), Room::code, some -> {
            List<List<Object>> rows = some.stream().map(values).toList();
            String marks = Database.repeated(
                    rows.size(), "(" + Database.marks(rows.get(0).size()) + ")");
            database.write(sql -> sql.sql("UPDATE rooms SET " + assignments + " FROM (VALUES " + marks
                            + ") AS fresh WHERE code = column1 AND " + condition)
                    .params(rows.stream().flatMap(List::stream).toList())
                    .update());
        });
    }

    @Override
    public List<String> listed(long since, int limit) {
        return database.read(sql -> sql.sql(
                        "SELECT code FROM rooms WHERE visited_at >= ? AND listed > 0 ORDER BY listed DESC, visited_at DESC LIMIT ?")
                .params(since, limit)
                .query((row, index) -> row.getString(1))
                .list());
    }

    @Override
    public boolean delete(String code) {
        boolean marked = damaged.inRoom(
                code,
                () -> database.update("UPDATE rooms SET visited_at = 0 WHERE code = ? AND visited_at > 0", code) == 1);
        expiry.stopSparing(code);
        return marked;
    }

    @Override
    public List<String> expire(long before, long longLivedBefore) {
        return Stream.concat(
                        expiry.pass(0, before, this::removeRows).stream(),
                        expiry.pass(1, longLivedBefore, this::removeRows).stream())
                .toList();
    }

    /** In small statements, between which the live rooms get the writer. */
    private void removeRows(String code, boolean onRequest) {
        boolean deleted;
        do {
            deleted = commits.deleteSome(code);
        } while (deleted);
        database.update("DELETE FROM memberships WHERE room = ?", code);
        Function<JdbcClient, Integer> last =
                sql -> sql.sql("DELETE FROM rooms WHERE code = ?").param(code).update();
        // Erasing reads the whole file, and on a large server some room expires every few seconds.
        if (onRequest) {
            database.erase(last);
        } else {
            database.write(last);
        }
    }

    @Override
    public boolean shared() {
        return database.shared();
    }

    @Override
    public void close() {
        committer.close();
    }

    /** The value of {@code rooms.long_lived}. */
    public static int longLived(Room room) {
        return room.state().longLived() ? 1 : 0;
    }

    /** The value of {@code rooms.title}. */
    public static String title(Room room) {
        return searchable(room.state().settings().find(RoomSettings.TITLE).orElse(""));
    }

    /** Text as a search compares it. The two databases would not agree on the case of letters beyond ASCII. */
    public static String searchable(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    private static List<Room> inLockOrder(List<Room> rooms) {
        return rooms.stream().sorted(Comparator.comparing(Room::code)).toList();
    }

    private <T> List<String> inBatches(List<T> all, Function<T, String> roomOf, Consumer<List<T>> statement) {
        List<String> failed = new ArrayList<>();
        for (int from = 0; from < all.size(); from += ROOMS_PER_STATEMENT) {
            damaged.skipping(all.subList(from, Math.min(all.size(), from + ROOMS_PER_STATEMENT)), roomOf, statement)
                    .keySet()
                    .forEach(item -> failed.add(roomOf.apply(item)));
        }
        return failed;
    }
}
