package tilerace.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tilerace.store.Sqlite;
import tilerace.store.backup.Backup;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.TestServer;

class StartFailuresTest {
    @TempDir
    Path folder;

    private static String sentence(Runnable start) {
        String sentence = StartFailures.sentence(catchThrowable(start::run)).orElseThrow();
        assertThat(sentence).startsWith("[ERROR] ").hasLineCount(1);
        return sentence;
    }

    @ParameterizedTest
    @CsvSource({
        "--tilerace.datadri=x, There is no option --tilerace.datadri. Did you mean --tilerace.data-dir?",
        "--tilerace.backups=-1, 0 for none",
        "--tilerace.limits.room-retention=0, more than 0",
        "--tilerace.limits.connections=many, --tilerace.limits.connections",
        "--tilerace.trusted-proxies=proxy.invalid, neither an address nor a range",
        "--tilerace.allowed-origins=friend.invalid, must look like https://friend.example",
        "--tilerace.public-url=games.invalid, must look like https://",
        "--tilerace.metrics-port=70000, choose another --tilerace.metrics-port"
    })
    void aWrongOptionIsNamed(String option, String told) {
        try (TestServer server = new InProcessServer(option)) {
            assertThat(sentence(server::start)).contains(told);
        }
    }

    @Test
    void tablesFromANewerVersionAreLeftAlone() throws IOException {
        Sqlite.open(folder).close();
        JdbcClient.create(new DriverManagerDataSource("jdbc:sqlite:" + folder.resolve("tilerace.db")))
                .sql("""
                        INSERT INTO flyway_schema_history
                        (installed_rank, version, description, type, script, installed_by, execution_time, success)
                        VALUES (9999, '9999', 'later', 'SQL', 'V9999__later.sql', '', 0, 1)""")
                .update();
        assertThat(sentence(() -> Sqlite.open(folder))).contains("from a newer version of Tilerace");
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("tilerace.db"), "Somebody's notes");
        assertThat(sentence(() -> Sqlite.open(folder))).contains("Can't open " + folder);
        assertThat(sentence(() -> Sqlite.open(file))).contains("Can't write to the data folder");
        assertThat(file).hasContent("Somebody's notes");
    }

    @Test
    void aBackupNeedsDataAndOverwritesNone() throws IOException {
        assertThat(sentence(() -> Backup.write(folder, folder.resolve("copy")))).contains("no Tilerace data");
        Sqlite.open(folder).close();
        assertThat(sentence(() -> Backup.write(folder, folder))).contains("holds a database already");
    }
}
