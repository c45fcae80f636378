package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilerace.room.Commit;
import tilerace.room.Receipt;
import tilerace.room.Room;
import tilerace.room.Table;
import tilerace.room.live.DamagedData;
import tilerace.store.backup.Backup;
import tilerace.testkit.CapturedLog;
import tilerace.testkit.Wait;
import tilerace.text.Refusals;

/** One page of one room's commits is zeroed, in a real SQLite file. */
class DamagedDataTest {
    private static final int PAGE = 4096;
    private static final int COMMITS = 150;
    private static final String DAMAGED = "BROKEN";
    private static final String HEALTHY = "HEALTH";

    private final Table table = Table.bridge("UDD").playedBy(Table.ANA);

    @AutoClose
    private final CapturedLog log = new CapturedLog(DamagedRooms.class);

    @TempDir
    Path folder;

    private Database database;
    private JdbcJournal journal;

    @BeforeEach
    void storeTwoRooms() {
        open(folder);
        journal.create(room(DAMAGED, 0), 1000);
        journal.create(room(HEALTHY, 0), 2000);
        for (String code : List.of(DAMAGED, HEALTHY)) {
            LongStream.rangeClosed(1, COMMITS)
                    .mapToObj(position -> journal.append(code, List.of(commit(code, position))))
                    .toList()
                    .forEach(Wait::result);
        }
    }

    @AfterEach
    void close() throws IOException {
        journal.close();
        database.close();
    }

    @Test
    void onlyThatRoomFailsWithOneLineInTheLog() throws IOException {
        zeroThePageOf(COMMITS / 2);

        for (int visit = 0; visit < 3; visit++) {
            assertThatThrownBy(() -> journal.after(DAMAGED, 0, COMMITS))
                    .isInstanceOf(DamagedData.class)
                    .satisfies(failure ->
                            assertThat(Refusals.behind(failure)).hasMessageContaining("Other rooms still work"));
        }

        assertThat(database.healthy()).isTrue();
        assertThat(journal.after(HEALTHY, 0, COMMITS)).hasSize(COMMITS);
        assertThat(log.lines()).singleElement().asString().contains(DAMAGED, "malformed");
    }

    @Test
    void aRowThatIsNotJsonIsDamageTooAndIsNotQuoted() {
        database.write(sql -> sql.sql("UPDATE commits SET body = 'thesecret' WHERE room = ?")
                .param(DAMAGED)
                .update());

        assertThatThrownBy(() -> journal.after(DAMAGED, 0, 1)).isInstanceOf(DamagedData.class);

        assertThat(log.lines()).singleElement().asString().contains(DAMAGED).doesNotContain("thesecret");
    }

    @Test
    void expiryGoesPastIt() throws IOException {
        zeroThePageOf(COMMITS / 2);

        assertThat(journal.expire(3000, 3000)).containsExactly(DAMAGED, HEALTHY);

        assertThat(journal.expire(3000, 3000)).isEmpty();
        assertThat(journal.after(HEALTHY, 0, COMMITS)).isEmpty();
        assertThat(journal.snapshot(DAMAGED)).isEmpty();
        assertThat(database.healthy()).isTrue();
    }

    @Test
    void aRoomWhoseCommitMeetsDamageDoesNotSpoilItsGroup() throws IOException {
        zeroThePageOf(COMMITS / 2);
        // Has that room's inserts read the zeroed page, as they would a damaged page of the index.
        database.write(sql -> sql.sql("""
                CREATE TRIGGER meets_damage BEFORE INSERT ON commits WHEN new.room = 'BROKEN'
                BEGIN SELECT max(body) FROM commits WHERE room = 'BROKEN'; END""").update());

        var outcomes = LongStream.rangeClosed(COMMITS + 1, COMMITS + 20)
                .boxed()
                .flatMap(position -> Stream.of(DAMAGED, HEALTHY)
                        .map(code -> Map.entry(code, journal.append(code, List.of(commit(code, position))))))
                .toList();

        assertThat(outcomes)
                .allSatisfy(outcome -> assertThat(Wait.result(outcome.getValue().exceptionally(failure -> false)))
                        .isEqualTo(outcome.getKey().equals(HEALTHY)));
        assertThat(database.healthy()).isTrue();
    }

    @Test
    void aBackupSavesTheRestAndNamesWhatItLacks(@TempDir Path copy) throws IOException {
        byte[] key = SigningKey.of(database);
        zeroThePageOf(COMMITS / 2);

        assertThat(Backup.write(folder, copy)).containsExactly("Room BROKEN is damaged, and was left out.");

        assertThat(Files.getPosixFilePermissions(copy.resolve(Sqlite.FILE)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        close();
        open(copy);
        assertThat(journal.snapshot(DAMAGED)).isEmpty();
        assertThat(journal.after(HEALTHY, 0, COMMITS)).hasSize(COMMITS);
        assertThat(SigningKey.of(database)).isEqualTo(key);
    }

    @Test
    void aBackupKeepsARoomWhoseDamageLiesBeforeItsSnapshot(@TempDir Path copy) throws IOException {
        journal.keep(List.of(room(DAMAGED, COMMITS - 5)));
        zeroThePageOf(COMMITS / 2);

        assertThat(Backup.write(folder, copy))
                .singleElement()
                .asString()
                .contains(DAMAGED, "without its older replays");

        close();
        open(copy);
        assertThat(journal.snapshot(DAMAGED)).isPresent();
        assertThat(journal.after(DAMAGED, COMMITS - 5, COMMITS)).hasSize(5);
    }

    @Test
    void aRoomThatIsSavedWithOnlyItsSnapshotPlaysOn(@TempDir Path copy) throws IOException {
        journal.keep(List.of(room(DAMAGED, COMMITS)));
        zeroThePageOf(COMMITS / 2);
        Backup.write(folder, copy);
        close();
        open(copy);
        List<Commit> next = List.of(commit(DAMAGED, COMMITS + 1));

        assertThat(Wait.result(journal.append(DAMAGED, next))).isTrue();

        assertThat(journal.after(DAMAGED, COMMITS, COMMITS)).isEqualTo(next);
    }

    @Test
    void aBackupOfARunningServerHasItsLatestCommits(@TempDir Path copy) throws IOException {
        zeroThePageOf(COMMITS / 2);
        Wait.result(journal.append(HEALTHY, List.of(commit(HEALTHY, COMMITS + 1))));

        assertThat(Backup.write(folder, copy)).hasSize(1);

        close();
        open(copy);
        assertThat(Wait.result(journal.append(HEALTHY, List.of(commit(HEALTHY, COMMITS + 2)))))
                .isTrue();
        assertThat(journal.after(HEALTHY, 0, 2 * COMMITS)).hasSize(COMMITS + 2);
    }

    private void open(Path data) {
        database = Sqlite.open(data);
        journal = new JdbcJournal(database, Runnable::run);
    }

    private Room room(String code, long position) {
        return new Room(
                code,
                position,
                0,
                0,
                null,
                table.created().state(),
                table.created().receipts());
    }

    private Commit commit(String code, long position) {
        return new Commit(
                position,
                new Receipt(Table.ANA, code + "-" + position + "-", 0),
                table.journal().get(0).changes());
    }

    private void zeroThePageOf(int position) throws IOException {
        close();
        Path file = folder.resolve(Sqlite.FILE);
        byte[] bytes = Files.readAllBytes(file);
        int page = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf(DAMAGED + "-" + position + "-") / PAGE;
        assertThat(page).isPositive();
        Arrays.fill(bytes, page * PAGE, (page + 1) * PAGE, (byte) 0);
        Files.write(file, bytes);
        open(folder);
    }
}
