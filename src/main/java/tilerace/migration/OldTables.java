package tilerace.migration;

import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.RowCountCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tilerace.store.Database;

/** Reads the tables of format 1, as either release left them. */
final class OldTables {
    // The first release ran one of these. The second ran the rest, and may have been stopped between any two.
    private static final List<String> HISTORY =
            List.of("1 journal", "2 timeline", "3 memberships", "4 index stored rooms", "5 appended commits");
    private static final int WITH_MEMBERSHIPS = 3;
    private static final int ROWS_PER_FETCH = 100;

    private static final String KEYED_COMMITS = """
            SELECT position, started_round, format, body FROM %s
            WHERE room = :room AND position > :after AND position <= :last""";
    // On SQLite, the second release appended its commits to a table of their own, and indexed them some seconds later.
    private static final String APPENDED_COMMITS = """
            SELECT entry.position, started_round, format, body FROM (
                SELECT position, id FROM commit_index WHERE room = :room AND position > :after AND position <= :last
                UNION
                SELECT position, id FROM unindexed WHERE room = :room AND position > :after AND position <= :last
            ) entry CROSS JOIN appended_commits USING (id)""";

    record RoomRow(String code, long visitedAt, long listed, long position, long format, String snapshot, long club) {}

    record CommitRow(long position, long startedRound, long format, String body) {}

    private final JdbcClient sql;
    private final String prefix;
    private final List<String> history;
    private String commitsQuery;

    /** {@code prefix} is in front of each table's name. */
    OldTables(Connection connection, String prefix, List<String> history) {
        this.sql = clientOf(connection);
        this.prefix = prefix;
        this.history = history;
        this.commitsQuery = KEYED_COMMITS.formatted(prefix + "commits");
    }

    static JdbcClient clientOf(Connection connection) {
        return JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }

    static boolean isFormat1(List<String> history) {
        return !history.isEmpty() && history.equals(HISTORY.subList(0, Math.min(history.size(), HISTORY.size())));
    }

    /** For SQLite, before any commit is read. Returns false if damage hides some of the latest commits. */
    boolean findAppendedCommits() {
        if (!history.equals(HISTORY)) {
            return true;
        }
        commitsQuery = KEYED_COMMITS.formatted("keyed_commits") + " UNION ALL " + APPENDED_COMMITS;
        String latest = "SELECT room, position, id FROM appended_commits WHERE id > (SELECT id FROM index_progress)";
        RowCountCallbackHandler readable = new RowCountCallbackHandler();
        boolean whole = true;
        try {
            sql.sql(latest).query(readable);
        } catch (DataAccessException failure) {
            if (!Database.isDamage(failure)) {
                throw failure;
            }
            whole = false;
        }
        sql.sql("CREATE TEMP TABLE unindexed AS " + latest + " LIMIT " + readable.getRowCount())
                .update();
        sql.sql("CREATE INDEX unindexed_by_room ON unindexed (room, position)").update();
        return whole;
    }

    /** This and {@link #codeAfter} read only the index of codes, so a damaged row hides no other. */
    long countRooms() {
        return sql.sql("SELECT count(code) FROM " + prefix + "rooms WHERE code > ''")
                .query(Long.class)
                .single();
    }

    Optional<String> codeAfter(String code) {
        return sql.sql("SELECT code FROM " + prefix + "rooms WHERE code > ? ORDER BY code LIMIT 1")
                .param(code)
                .query((row, index) -> row.getString(1))
                .optional();
    }

    /** Empty for a room that has expired, and was only waiting to be deleted. */
    Optional<RoomRow> room(String code) {
        return sql.sql(
                        "SELECT visited_at, listed, position, format, snapshot, %s FROM %srooms WHERE code = ? AND visited_at > 0"
                                .formatted(hasMemberships() ? "club" : "0", prefix))
                .param(code)
                .query((row, index) -> new RoomRow(
                        code,
                        row.getLong(1),
                        row.getLong(2),
                        row.getLong(3),
                        row.getLong(4),
                        row.getString(5),
                        row.getLong(6)))
                .optional();
    }

    /** In order, with only a few in memory at a time. */
    void forEachCommit(String code, long after, long last, Consumer<CommitRow> action) {
        sql.sql(commitsQuery + " ORDER BY position")
                .withFetchSize(ROWS_PER_FETCH)
                .params(Map.of("room", code, "after", after, "last", last))
                .query(row -> {
                    action.accept(new CommitRow(row.getLong(1), row.getLong(2), row.getLong(3), row.getString(4)));
                });
    }

    /** Gives each guest of a room, and when they joined. */
    void forEachMember(String code, Consumer<Map.Entry<String, Long>> action) {
        if (hasMemberships()) {
            sql.sql("SELECT guest, joined_at FROM " + prefix + "memberships WHERE room = ?")
                    .withFetchSize(ROWS_PER_FETCH)
                    .param(code)
                    .query(row -> {
                        action.accept(Map.entry(row.getString(1), row.getLong(2)));
                    });
        }
    }

    private boolean hasMemberships() {
        return history.size() >= WITH_MEMBERSHIPS;
    }

    /** The releases made up for the latest hundred. */
    Outages outages() {
        return new Outages(sql.sql("SELECT down_at, up_at FROM " + prefix + "outages ORDER BY down_at DESC LIMIT 100")
                .query((row, index) -> new Outages.Outage(row.getLong(1), row.getLong(2)))
                .list());
    }

    /** All but the format. */
    List<Map.Entry<String, String>> facts() {
        return sql.sql("SELECT name, value FROM " + prefix + "facts WHERE name <> 'format'")
                .query((row, index) -> Map.entry(row.getString(1), row.getString(2)))
                .list();
    }

    /** By column. The first release has only one. */
    Map<String, ?> pulse() {
        return sql.sql("SELECT * FROM " + prefix + "pulse").query().singleRow();
    }
}
