package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.Table;
import tilerace.room.live.DamagedData;
import tilerace.room.live.GuestRooms;
import tilerace.store.backup.Backup;
import tilerace.testkit.CapturedLog;
import tilerace.testkit.Wait;
import tilerace.time.Timeline;

/** A page that many rooms' statements come by is zeroed, in a real SQLite file. */
class SharedPagesTest {
    private static final int PAGE = 4096;
    private static final int ROOMS = 500;

    @TempDir
    static Path stored;

    private final Table table = Table.bridge("UDD").playedBy(Table.ANA);

    @AutoClose
    private final CapturedLog roomsLog = new CapturedLog(DamagedRooms.class);

    @AutoClose
    private final CapturedLog insertsLog = new CapturedLog(Inserts.class);

    @TempDir
    Path folder;

    private Database database;
    private JdbcJournal journal;

    @BeforeEach
    void storeRooms() throws IOException {
        if (Files.notExists(stored.resolve(Sqlite.FILE))) {
            open(stored);
            IntStream.range(0, ROOMS).forEach(number -> journal.create(room(number), 1000 + number));
            IntStream.range(0, ROOMS)
                    .mapToObj(number -> journal.append(code(number), joining(1)))
                    .toList()
                    .forEach(Wait::result);
            close();
        }
        Files.copy(stored.resolve(Sqlite.FILE), folder.resolve(Sqlite.FILE));
        open(folder);
    }

    @AfterEach
    void close() throws IOException {
        journal.close();
        database.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"commits", "rooms", "memberships"})
    void roomsAreMadeJoinedAndPlayedWhenTheLatestRowsAreDamaged(String damaged) throws IOException {
        zeroLeaf(damaged, "DESC");
        assertThatThrownBy(() -> database.read(
                        sql -> sql.sql("SELECT * FROM " + damaged).query().listOfRows()))
                .isInstanceOf(DamagedData.class);

        assertThat(journal.create(room(ROOMS), 5000)).isTrue();
        assertThat(journal.create(room(ROOMS), 5000)).as("a code that is taken").isFalse();
        assertThat(Wait.result(journal.append(code(ROOMS), joining(1)))).isTrue();
        for (int position = 2; position <= 50; position++) {
            assertThat(Wait.result(journal.append(code(0), joining(position)))).isTrue();
        }

        assertThat(Wait.result(journal.append(code(0), joining(50))))
                .as("a position that is taken")
                .isFalse();
        assertThat(journal.after(code(0), 0, 100))
                .hasSize(50)
                .endsWith(joining(50).get(0));
        assertThat(journal.snapshot(code(ROOMS))).isPresent();
        assertThat(database.healthy()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rooms", "rooms_by_kind_and_visit", "rooms_by_visit"})
    void expiryGoesPastTheOldestRoomsWhenTheyAreDamaged(String damaged) throws IOException {
        int lost = zeroLeaf(damaged, "ASC");

        List<String> expired = new ArrayList<>();
        for (int pass = 0; pass < ROOMS / 15; pass++) {
            expired.addAll(journal.expire(5000, 5000));
        }

        // SQLite evens out neighbouring pages as they empty, so the last rows beside the damage need it too.
        assertThat(expired).doesNotHaveDuplicates().contains(code(lost + 1), code(lost + 50));
        assertThat(journal.after(code(lost + 50), 0, 1)).isEmpty();
        assertThat(roomsLog.lines()).anyMatch(line -> line.contains(code(0)));
    }

    @Test
    void aRoomWhoseVisitCannotBeStoredDoesNotExpire() throws IOException {
        zeroLeaf("rooms_by_visit", "DESC");

        journal.visited(List.of(room(0)), 9000);

        assertThat(journal.expire(5000, 5000)).contains(code(1)).doesNotContain(code(0));
    }

    @Test
    void aDamagedRoomHidesNoOtherFromItsOwnersList() throws IOException {
        zeroLeaf("rooms", "ASC");
        String owner = table.created().state().host();

        assertThat(new GuestRooms(new JdbcMemberships(database), journal, 0).of(owner, false))
                .hasSize(50);
    }

    @Test
    void aBackupSavesEveryRoomWhenTheListsOfRoomsAreDamaged(@TempDir Path copy) throws IOException {
        int lost = zeroLeaf("memberships", "DESC");

        assertThat(Backup.write(folder, copy)).hasSize(lost).allMatch(line -> line.contains("still opens it"));
    }

    private void open(Path data) {
        database = Sqlite.open(data);
        database.write(sql -> sql.sql("PRAGMA synchronous = OFF").update());
        journal = new JdbcJournal(database, Runnable::run);
    }

    private static String code(int number) {
        return "R%05d".formatted(number);
    }

    private Room room(int number) {
        return new Room(
                code(number),
                0,
                0,
                0,
                Timeline.UNBROKEN,
                table.created().state(),
                table.created().receipts());
    }

    private List<Commit> joining(long position) {
        return List.of(new Commit(position, null, table.journal().get(0).changes()));
    }

    /** Zeroes the first or the last leaf of a table or an index, and says how many rows it had. */
    private int zeroLeaf(String tree, String order) throws IOException {
        int[] leaf = database.read(sql -> sql.sql(
                        "SELECT pageno, ncell FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path " + order
                                + " LIMIT 1")
                .param(tree)
                .query((row, index) -> new int[] {row.getInt(1), row.getInt(2)})
                .single());
        close();
        try (RandomAccessFile file =
                new RandomAccessFile(folder.resolve(Sqlite.FILE).toFile(), "rw")) {
            file.seek((leaf[0] - 1L) * PAGE);
            file.write(new byte[PAGE]);
        }
        open(folder);
        return leaf[1];
    }
}
