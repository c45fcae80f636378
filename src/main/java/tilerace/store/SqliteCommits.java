package tilerace.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.game.Lists;
import tilerace.room.Commit;
import tilerace.store.UnindexedCommits.Run;

/**
 * Commits in the order of their arrival, which is the cheapest to write. A room's are found through the index, or in
 * memory until they are indexed. That works only because this process is the one writer. Those that the first release
 * stored stay in their own table.
 */
final class SqliteCommits implements CommitTable {
    private static final String AFTER = """
            SELECT position, format, body FROM keyed_commits WHERE room = :room AND position > :after
            UNION ALL
            SELECT entry.position, format, body FROM commit_index entry CROSS JOIN appended_commits USING (id)
            WHERE entry.room = :room AND entry.position > :after
            ORDER BY position LIMIT :most""";
    private static final String INDEXED_HEADS = """
            SELECT code, max(
                (SELECT coalesce(max(position), 0) FROM keyed_commits WHERE room = code),
                (SELECT coalesce(max(position), 0) FROM commit_index WHERE room = code))
            FROM rooms WHERE code IN (:rooms)""";

    private final Database database;
    private final LongSupplier clock;
    private final UnindexedCommits unindexed = new UnindexedCommits();
    private final CommitIndexer indexer;
    private volatile long lastId;
    // At the start, and after an insert that failed but may have been stored.
    private volatile boolean mayLackRows = true;

    /** {@code clock} is monotonic, in milliseconds. */
    SqliteCommits(Database database, DamagedRooms damaged, LongSupplier clock) {
        this.database = database;
        this.clock = clock;
        this.indexer = new CommitIndexer(database, damaged, unindexed);
    }

    @Override
    public Collection<String> insert(List<Append> group) {
        Map<String, Long> heads = heads(Lists.map(group, Append::room));
        List<Append> next = group.stream()
                .filter(append -> isNext(append, heads.getOrDefault(append.room(), 0L)))
                .toList();
        if (!next.isEmpty()) {
            append(next);
        }
        return Lists.map(next, Append::room);
    }

    /** A room that was saved from damage may lack the commits before its snapshot. */
    private boolean isNext(Append append, long head) {
        long position = append.rows().get(0).position();
        return position == head + 1 || (position > head && unindexed.head(append.room()) == 0);
    }

    private void append(List<Append> group) {
        // SQLite's own ids would be used again after a deletion, and so fall behind the index's progress.
        String rows = LongStream.rangeClosed(lastId + 1, lastId + Append.rowsIn(group))
                .mapToObj(id -> "(" + id + ", ?, ?, ?, " + Rows.FORMAT + ", ?)")
                .collect(Collectors.joining(", "));
        try {
            database.write("INSERT INTO appended_commits VALUES " + rows, statement -> {
                Append.bind(group, statement);
                return statement.executeUpdate();
            });
        } catch (RuntimeException failure) {
            mayLackRows = true;
            throw failure;
        }
        long now = clock.getAsLong();
        long id = lastId;
        for (Append append : group) {
            for (Append.Row row : append.rows()) {
                unindexed.add(append.room(), row.position(), ++id, now);
            }
        }
        lastId = id;
    }

    @Override
    public List<Commit> after(String room, long position, int limit) {
        findUnindexedRows();
        // Taken first, or a commit could pass from memory to the index unseen.
        Run latest = unindexed.after(room, position, limit);
        Page page = new Page(position, limit);
        database.read(sql -> sql.sql(AFTER)
                .param("room", room)
                .param("after", position)
                .param("most", limit)
                .query(page::fill));
        if (!latest.ids().isEmpty() && !page.full()) {
            database.read(
                    sql -> sql.sql("SELECT position, format, body FROM appended_commits WHERE id IN (:ids) ORDER BY id")
                            .param("ids", latest.ids())
                            .query(page::fill));
        }
        return page.commits;
    }

    private static final class Page {
        private final List<Commit> commits = new ArrayList<>();
        private final int limit;
        private long last;
        private int bytes;

        Page(long after, int limit) {
            this.last = after;
            this.limit = limit;
        }

        boolean full() {
            return commits.size() >= limit || bytes >= BYTES_PER_READ;
        }

        /** Passes over the rows that it has already. */
        Page fill(ResultSet rows) throws SQLException {
            while (!full() && rows.next()) {
                if (rows.getLong(1) > last) {
                    byte[] body = rows.getBytes(3);
                    commits.add(Rows.read(rows.getInt(2), new String(body, UTF_8), Commit.class));
                    last = rows.getLong(1);
                    bytes += body.length;
                }
            }
            return this;
        }
    }

    @Override
    public OptionalLong startOf(String room, int round) {
        // The last condition lets the database use the partial indexes.
        String starts = "SELECT position FROM %s WHERE room = :room AND started_round = :round AND started_round > 0";
        return database.read(
                sql -> sql.sql(starts.formatted("keyed_commits") + " UNION ALL " + starts.formatted("appended_commits"))
                        .param("room", room)
                        .param("round", round)
                        .query((row, index) -> OptionalLong.of(row.getLong(1)))
                        .optional()
                        .orElse(OptionalLong.empty()));
    }

    @Override
    public Map<String, Long> heads(List<String> rooms) {
        findUnindexedRows();
        Map<String, Long> heads = new HashMap<>();
        List<String> indexed = new ArrayList<>();
        for (String room : rooms) {
            long head = unindexed.head(room);
            if (head > 0) {
                heads.put(room, head);
            } else {
                indexed.add(room);
            }
        }
        if (!indexed.isEmpty()) {
            database.read(sql -> sql.sql(INDEXED_HEADS)
                            .param("rooms", indexed)
                            .query((row, index) -> Map.entry(row.getString(1), row.getLong(2)))
                            .list())
                    .forEach(head -> heads.put(head.getKey(), head.getValue()));
        }
        return heads;
    }

    /** A trigger deletes an appended commit with its entry in the index. */
    @Override
    public boolean deleteSome(String room) {
        findUnindexedRows();
        indexer.indexRoom(room);
        String some =
                "DELETE FROM %1$s WHERE room = ? AND position < (SELECT min(position) FROM %1$s WHERE room = ?) + ?";
        return Stream.of("keyed_commits", "commit_index")
                .anyMatch(table -> database.write(sql -> sql.sql(some.formatted(table))
                                .params(room, room, COMMITS_PER_DELETE)
                                .update())
                        > 0);
    }

    @Override
    public void indexDue() {
        findUnindexedRows();
        indexer.indexDue(clock.getAsLong(), lastId);
    }

    @Override
    public void indexAll() {
        findUnindexedRows();
        indexer.indexAll(clock.getAsLong(), lastId);
    }

    private void findUnindexedRows() {
        if (mayLackRows) {
            synchronized (this) {
                if (mayLackRows) {
                    database.readShared(this::readUnindexedRows);
                    mayLackRows = false;
                }
            }
        }
    }

    /** Some of them may be in the index too, which does no harm. */
    private void readUnindexedRows(JdbcClient sql) {
        long now = clock.getAsLong();
        lastId = Math.max(
                lastId,
                sql.sql("SELECT id FROM index_progress").query(Long.class).single());
        sql.sql("SELECT room, position, id FROM appended_commits WHERE id > ? ORDER BY id")
                .param(lastId)
                .query(row -> {
                    unindexed.add(row.getString(1), row.getLong(2), row.getLong(3), now);
                    lastId = row.getLong(3);
                });
    }
}
