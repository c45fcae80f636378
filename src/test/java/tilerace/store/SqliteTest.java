package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class SqliteTest {
    @Test
    void commitsAndCheckpointsAskForTheSyncThatReachesTheDriveOnMacOs(@TempDir Path folder) throws IOException {
        Function<JdbcClient, Boolean> asks =
                sql -> sql.sql("PRAGMA fullfsync").query(Boolean.class).single();

        try (Database database = Sqlite.open(folder)) {
            assertThat(database.write(asks)).isTrue();
            assertThat(database.read(asks)).isTrue();
        }
    }
}
