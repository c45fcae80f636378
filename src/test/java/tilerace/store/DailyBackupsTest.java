package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilerace.store.backup.DailyBackups;
import tilerace.testkit.Follower;
import tilerace.testkit.Guest;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

class DailyBackupsTest {
    private static final ZonedDateTime FIRST = ZonedDateTime.parse("2030-01-01T00:05+09:00[Asia/Seoul]");

    @TempDir
    Path folder;

    private static List<String> backupsIn(Path data) throws IOException {
        try (Stream<Path> all = Files.list(data.resolve("backups"))) {
            return all.filter(Files::isDirectory)
                    .map(path -> path.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    private static List<String> lastBackup(Database database) {
        return database.read(sql -> sql.sql("SELECT value FROM facts WHERE name = 'last_backup'")
                .query(String.class)
                .list());
    }

    @Test
    void aServerBacksItselfUpAndTheBackupIsRestored() throws IOException {
        try (InProcessServer server = TestServer.inProcess()) {
            Guest ben;
            String code;
            JsonNode before;
            try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "wordle")) {
                room.start().play(room.ben(), "adieu").send(room.ana(), "end");
                ben = room.ben().guest();
                code = room.code();
                before = Follower.partsOf(server.http().as(ben).room(code));
            }
            assertThat(server.dataFolder().resolve("backups")).doesNotExist();

            server.with("--tilerace.backups=7").restart();
            Wait.briefly().until(() -> !lastBackup(server.bean(Database.class)).isEmpty());
            Path backup = server.dataFolder()
                    .resolve("backups")
                    .resolve(backupsIn(server.dataFolder()).get(0));
            Files.copy(backup.resolve("tilerace.db"), folder.resolve("tilerace.db"));
            server.with("--tilerace.data-dir=" + folder).restart();

            assertThat(Follower.partsOf(server.http().as(ben).room(code))).isEqualTo(before);
            server.http().get("/api/rooms/" + code + "/rounds/1").expect(200);
        }
    }

    @Test
    void eachDayGetsOneAndOnlyTheLatestAreKeptEvenIfTheClockWasWrong() throws IOException {
        try (Database database = Sqlite.open(folder)) {
            DailyBackups backups = new DailyBackups(database, folder, 2);

            backups.makeIfDue(FIRST);
            backups.makeIfDue(FIRST.plusHours(23));
            assertThat(lastBackup(database))
                    .containsExactly("" + FIRST.toInstant().toEpochMilli());

            backups.makeIfDue(FIRST.plusYears(9));
            assertThat(backupsIn(folder)).containsExactly("2030-01-01", "2039-01-01");
            backups.makeIfDue(FIRST.plusDays(1));
            assertThat(backupsIn(folder)).containsExactly("2030-01-01", "2030-01-02");
            backups.makeIfDue(FIRST.plusDays(2));
            assertThat(backupsIn(folder)).containsExactly("2030-01-02", "2030-01-03");
        }
    }

    @Test
    void oneThatFailsLeavesNothingAndRemovesNothing() throws IOException {
        try (Database database = Sqlite.open(folder)) {
            DailyBackups backups = new DailyBackups(database, folder, 1);
            backups.makeIfDue(FIRST);
            List<String> recorded = lastBackup(database);
            database.write(sql -> sql.sql("UPDATE facts SET value = '9999' WHERE name = 'format'")
                    .update());

            backups.makeIfDue(FIRST.plusDays(1));

            assertThat(backupsIn(folder)).containsExactly("2030-01-01");
            assertThat(lastBackup(database)).isEqualTo(recorded);
        }
    }

    @Test
    void noneIsMadeUnlessTwiceTheDatabaseIsFree() throws IOException {
        try (Database database = Sqlite.open(folder);
                var file = new RandomAccessFile(folder.resolve(Sqlite.FILE).toFile(), "rw")) {
            DailyBackups backups = new DailyBackups(database, folder, 1);
            backups.makeIfDue(FIRST);
            long size = file.length();

            // A hole at the file's end takes no space, and SQLite does not read it.
            file.setLength(Files.getFileStore(folder).getUsableSpace() / 4 * 3);
            backups.makeIfDue(FIRST.plusDays(1));
            assertThat(backupsIn(folder)).containsExactly("2030-01-01");

            file.setLength(size);
            backups.makeIfDue(FIRST.plusDays(1));
            assertThat(backupsIn(folder)).containsExactly("2030-01-02");
        }
    }

    /** Holds a file's lock until its input ends. A lock keeps out only other processes. */
    static final class OtherNode {
        public static void main(String[] file) throws IOException {
            try (var lock = new RandomAccessFile(file[0], "rw")) {
                lock.getChannel().lock();
                System.out.println("locked");
                System.in.readAllBytes();
            }
        }
    }

    @Test
    void aNodeLeavesTheFolderAloneWhileAnotherWritesThere() throws Exception {
        Path unfinished = Files.createDirectories(folder.resolve("backups/unfinished"));
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        OtherNode.class.getName(),
                        unfinished.resolveSibling("lock").toString())
                .start();
        try (Database database = Sqlite.open(folder)) {
            DailyBackups backups = new DailyBackups(database, folder, 1);
            assertThat(other.inputReader().readLine()).isEqualTo("locked");
            backups.makeIfDue(FIRST);
            assertThat(backupsIn(folder)).containsExactly("unfinished");

            other.destroyForcibly().waitFor();
            backups.makeIfDue(FIRST);
            assertThat(backupsIn(folder)).containsExactly("2030-01-01");
        } finally {
            other.destroyForcibly();
        }
    }
}
