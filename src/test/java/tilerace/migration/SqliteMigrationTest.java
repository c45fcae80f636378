package tilerace.migration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.store.CannotOpen;
import tilerace.store.Database;
import tilerace.store.backup.Backup;

class SqliteMigrationTest extends MigrationContract {
    private static final int PAGE = 4096;
    private static final String SCHEMA = "SELECT name, sql FROM sqlite_master ORDER BY name";

    private OldData data;

    @Override
    void install(OldData old) {
        data = old;
    }

    @Override
    Database open() {
        return Migration.openSqlite(data.folder());
    }

    @Override
    String place() {
        return data.folder().toString();
    }

    @Override
    JdbcClient sql() {
        return data.sql();
    }

    @Override
    List<String> schema() {
        return texts(SCHEMA);
    }

    @Override
    List<String> schemaOfANewDatabase() throws IOException {
        Path fresh = folder.resolve("fresh");
        Migration.openSqlite(fresh).close();
        return texts(new OldData(fresh).sql(), SCHEMA);
    }

    @Test
    void aBackupOfOldDataMigratesToOnePrivateFile(@TempDir Path copy) throws IOException, SQLException {
        install(OldData.restore(SECOND_RELEASE, folder));
        List<String> before = texts(POSITIONS);

        assertThat(Backup.write(folder, copy)).isEmpty();
        install(new OldData(copy));
        open().close();

        assertThat(texts(POSITIONS)).isEqualTo(before);
        assertThat(copy.toFile().list()).containsOnly("tilerace.db", "tilerace.lock");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.file())))
                .isEqualTo("rw-------");
    }

    @Test
    void itRefusesWhileAnotherProgramHasTheOldFileOpen() throws IOException, SQLException {
        install(OldData.restore(SECOND_RELEASE, folder));
        List<String> oldSchema = schema();

        try (Connection other = data.source().getConnection()) {
            assertThat(texts(OldTables.clientOf(other), SCHEMA)).isEqualTo(oldSchema);
            assertThatThrownBy(this::open).isInstanceOf(CannotOpen.class).hasMessageStartingWith("Another program has");
        }

        assertThat(schema()).isEqualTo(oldSchema);
        assertThat(folder.resolve(SqliteMigration.UNFINISHED)).doesNotExist();
        assertEveryRoomPlaysOn(texts("SELECT code FROM rooms"));
    }

    @Test
    void aDamagedPageFailsOnlyItsRoomsAndTheOldFileIsKept(@TempDir Path scratch) throws IOException, SQLException {
        install(OldData.restore(SECOND_RELEASE, folder));
        List<String> codes = texts("SELECT code FROM rooms");
        byte[] damaged = zeroThePageOf("SELECT body FROM appended_commits WHERE id = 300");
        assertThatThrownBy(() -> Backup.write(folder, scratch.resolve("copy"))).hasMessageContaining("is damaged");

        // This is the last moment before the new file replaces the old one.
        KilledMigration.at("the old database is kept", place(), scratch);
        assertThat(data.file()).hasBinaryContent(damaged);
        open().close();

        assertThat(folder.resolve(SqliteMigration.DAMAGED)).hasBinaryContent(damaged);
        List<String> healthy = codes.stream()
                .filter(code -> log.lines().stream().noneMatch(line -> line.contains(code)))
                .toList();
        assertThat(healthy).hasSizeBetween(codes.size() - 2, codes.size() - 1);
        assertEveryRoomPlaysOn(healthy);
    }

    @Test
    void damageAmongTheUnindexedCommitsKeepsAllThatLiesBeforeIt() throws IOException, SQLException {
        install(OldData.restore(SECOND_RELEASE, folder));
        // The index ends at 558, and a page holds fewer than 50 rows.
        List<String> early = texts("SELECT room, position, started_round FROM appended_commits WHERE id < 600");
        zeroThePageOf("SELECT body FROM appended_commits WHERE id = 650");

        open().close();

        assertThat(log.lines()).anyMatch(line -> line.contains("may lack its last seconds"));
        assertThat(texts(POSITIONS)).containsAll(early);
        assertThat(folder.resolve(SqliteMigration.DAMAGED)).exists();
    }

    private byte[] zeroThePageOf(String bodyQuery) throws IOException {
        String start = texts(bodyQuery).get(0).substring(0, 90);
        byte[] bytes = Files.readAllBytes(data.file());
        int page = new String(bytes, ISO_8859_1).lastIndexOf(start) / PAGE;
        assertThat(page).isPositive();
        Arrays.fill(bytes, page * PAGE, (page + 1) * PAGE, (byte) 0);
        Files.write(data.file(), bytes);
        return bytes;
    }
}
