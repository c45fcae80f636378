package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilerace.game.Lists;
import tilerace.room.Commit;
import tilerace.room.Receipt;
import tilerace.room.live.StorageFailure;

class SqliteCommitsTest {
    private static final List<String> ROOMS = List.of("AAAAAA", "BBBBBB", "CCCCCC");

    private final Map<String, List<Commit>> stored = new HashMap<>();
    private final AtomicLong clock = new AtomicLong();
    private int commands;

    @AutoClose
    private Database database;

    private SqliteCommits table;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Sqlite.open(folder);
        for (String room : ROOMS) {
            change("INSERT INTO rooms VALUES ('" + room + "', 1, 0, 0, 1, '', 0)");
            stored.put(room, new ArrayList<>());
        }
        restart();
    }

    @Test
    void anyMixOfAppendsIndexingCrashesAndDeletionsReadsBackWhole() {
        Random random = new Random(5);
        for (int step = 0; step < 300; step++) {
            String room = ROOMS.get(random.nextInt(ROOMS.size()));
            switch (random.nextInt(12)) {
                case 0 -> restart();
                case 1 -> delete(room);
                case 2, 3, 4, 5 -> indexAfter(random.nextLong(CommitIndexer.DELAY_MILLIS));
                default -> append(room, 1 + random.nextInt(4));
            }

            List<Commit> all = stored.get(room);
            int from = random.nextInt(all.size() + 1);
            int limit = 1 + random.nextInt(8);
            assertThat(table.after(room, from, limit)).isEqualTo(all.subList(from, Math.min(all.size(), from + limit)));
            assertWhole();
        }
    }

    @Test
    void aBusyRoomIsIndexedInSeveralStatementsAndOnlyOnceItHasWaited() {
        for (int group = 0; group < 6; group++) {
            append(ROOMS.get(0), 250);
        }

        indexAfter(CommitIndexer.DELAY_MILLIS - 1000);
        assertThat(number("SELECT count(*) FROM commit_index")).isZero();
        indexAfter(1000);
        assertThat(number("SELECT count(*) FROM commit_index")).isEqualTo(1000);
        assertWhole();
        indexAfter(0);
        assertThat(number("SELECT count(*) FROM commit_index"))
                .as("with no pause")
                .isEqualTo(1000);
        indexAfter(1000);

        assertThat(number("SELECT count(*) FROM commit_index")).isEqualTo(1500);
        assertThat(number("SELECT id FROM index_progress")).isEqualTo(1500);
        assertWhole();
    }

    @Test
    void aPositionStaysTakenWhereverItsCommitIsFound() {
        String room = ROOMS.get(0);
        append(room, 2);
        List<Append> again = List.of(Append.of(room, stored.get(room).subList(1, 2)));

        assertThat(table.insert(again)).isEmpty();
        restart();
        assertThat(table.insert(again)).isEmpty();
        table.indexAll();
        assertThat(table.insert(again)).isEmpty();
    }

    @Test
    void anInsertThatFailedButWasStoredIsFound() {
        String room = ROOMS.get(0);
        append(room, 1);
        // FAIL, unlike ABORT, keeps the row.
        change("CREATE TRIGGER fails AFTER INSERT ON appended_commits BEGIN SELECT RAISE(FAIL, 'too late'); END");
        assertThatThrownBy(() -> append(room, 1)).isInstanceOf(StorageFailure.class);
        change("DROP TRIGGER fails");

        assertWhole();
        append(room, 1);
        assertWhole();
    }

    @Test
    void commitsCanBeReadWhileTheIndexCannotBeWritten() {
        append(ROOMS.get(0), 3);
        change("CREATE TRIGGER fails BEFORE INSERT ON commit_index BEGIN SELECT RAISE(ABORT, 'full'); END");

        assertThatThrownBy(table::indexAll).isInstanceOf(StorageFailure.class);

        assertWhole();
        restart();
        assertWhole();
    }

    /** As after a kill: all that was in memory is gone. */
    private void restart() {
        table = new SqliteCommits(database, new DamagedRooms(), clock::get);
    }

    private void append(String room, int count) {
        List<Commit> all = stored.get(room);
        for (int added = 0; added < count; added++) {
            all.add(new Commit(all.size() + 1, new Receipt("guest", "command-" + commands++, 0), List.of()));
        }
        assertThat(table.insert(List.of(Append.of(room, Lists.last(count, all)))))
                .containsExactly(room);
    }

    private void indexAfter(long millis) {
        clock.addAndGet(millis);
        table.indexDue();
    }

    private void delete(String room) {
        assertThat(table.deleteSome(room)).isEqualTo(!stored.get(room).isEmpty());
        stored.get(room).clear();
    }

    private void assertWhole() {
        stored.forEach((room, commits) -> {
            assertThat(table.after(room, 0, 2000)).isEqualTo(commits);
            assertThat(table.heads(List.of(room))).containsEntry(room, (long) commits.size());
        });
        assertThat(number("SELECT count(*) FROM commits"))
                .isEqualTo(number("SELECT count(*) FROM appended_commits"))
                .isEqualTo(stored.values().stream().mapToLong(List::size).sum());
    }

    private long number(String query) {
        return database.read(sql -> sql.sql(query).query(Long.class).single());
    }

    private void change(String statement) {
        database.write(sql -> sql.sql(statement).update());
    }
}
