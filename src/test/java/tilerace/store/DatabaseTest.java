package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.room.live.StorageFailure;
import tilerace.store.backup.Backup;
import tilerace.testkit.CapturedLog;

class DatabaseTest {
    @TempDir
    Path folder;

    @Test
    void aBusyPoolRefusesOneReadAndIsNoFailure() throws IOException, SQLException {
        HikariDataSource readers = pool();
        try (CapturedLog log = new CapturedLog(Database.class);
                Database database = new Database(pool(), readers, () -> {}, () -> {});
                Connection taken = readers.getConnection()) {
            assertThat(taken.isClosed()).isFalse();

            assertThatThrownBy(() -> database.read(DatabaseTest::one)).isInstanceOf(StorageFailure.class);

            assertThat(database.healthy()).isTrue();
            assertThat(database.write(DatabaseTest::one)).isOne();
            assertThat(database.probe(DatabaseTest::one)).isOne();
            assertThat(log.lines()).singleElement().asString().contains("busy");
        }
    }

    @Test
    void aDatabaseAndItsBackupArePrivateInFoldersThatOthersCanRead() throws IOException {
        Path copy = Files.createDirectory(folder.resolve("copy"));
        Sqlite.open(folder).close();

        assertThat(Backup.write(folder, copy)).isEmpty();

        for (Path data : List.of(folder, copy)) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve(Sqlite.FILE))))
                    .isEqualTo("rw-------");
        }
    }

    private static int one(JdbcClient sql) {
        return sql.sql("SELECT 1").query(Integer.class).single();
    }

    private HikariDataSource pool() {
        HikariDataSource pool = new HikariDataSource();
        pool.setDataSource(Sqlite.source(folder));
        pool.setMaximumPoolSize(1);
        pool.setConnectionTimeout(250);
        return pool;
    }
}
