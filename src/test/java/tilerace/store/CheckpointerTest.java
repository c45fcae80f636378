package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointerTest {
    private static final int PAGE = 4096;
    private static final int BYTES = Checkpointer.PAGES_PER_CHECKPOINT * PAGE;

    @Test
    void theLogIsCopiedAndStartsAgainWhileWritesGoOn(@TempDir Path folder) throws IOException {
        try (Database database = Sqlite.open(folder)) {
            database.write(sql -> sql.sql("INSERT INTO facts VALUES ('ballast', ?)")
                    .param("x".repeat(BYTES))
                    .update());

            await().until(() -> {
                database.write(sql ->
                        sql.sql("UPDATE pulse SET alive_at = alive_at + 1").update());
                return loggedPages(database) < Checkpointer.PAGES_PER_CHECKPOINT;
            });

            assertThat(Files.size(folder.resolve(Sqlite.FILE))).isGreaterThan(BYTES);
            int stored = database.read(sql -> sql.sql("SELECT length(value) FROM facts WHERE name = 'ballast'")
                    .query(Integer.class)
                    .single());
            assertThat(stored).isEqualTo(BYTES);
        }
    }

    @Test
    void closingDuringACheckpointLeavesEverythingInTheDatabasesFile(@TempDir Path folder) throws IOException {
        try (Database database = Sqlite.open(folder)) {
            database.update("INSERT INTO facts VALUES ('ballast', ?)", "x".repeat(4 * BYTES));

            await().pollInterval(Duration.ofMillis(1)).until(() -> Files.size(folder.resolve(Sqlite.FILE)) > BYTES);
        }

        assertThat(folder.resolve(Sqlite.FILE + "-wal")).doesNotExist();
    }

    private static long loggedPages(Database database) {
        return database.read(sql -> sql.sql("PRAGMA wal_checkpoint(NOOP)")
                .query((row, index) -> row.getLong("log"))
                .single());
    }
}
