package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.compatibility.Fixture;
import tilerace.game.Lists;
import tilerace.room.Commit;

/** A killed process leaves its files as they are at that moment, so each copy here is what one kill would leave. */
class KilledMigrationTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-1-full"})
    void afterAnyStatementTheNextStartFindsEveryCommitAndAppendsToIt(String fixture) throws IOException, SQLException {
        DataSource source = Sqlite.source(folder);
        // While it is open, the log stays beside the database.
        try (Connection connection = source.getConnection()) {
            new Fixture(fixture).restoreInto(connection);
            Map<String, List<Commit>> stored = commitsByRoom(JdbcClient.create(source));
            CopyAtEachStatement kills = new CopyAtEachStatement();

            Schema.migrations(source).callbacks(kills).load().migrate();

            assertThat(stored).hasSizeGreaterThan(1);
            assertThat(kills.copies).hasSizeGreaterThan(8);
            for (Path copy : kills.copies) {
                assertOpensWhole(copy, stored);
            }
        }
    }

    private static void assertOpensWhole(Path data, Map<String, List<Commit>> stored) throws IOException {
        try (Database database = Sqlite.open(data);
                JdbcJournal journal = new JdbcJournal(database, Runnable::run)) {
            stored.forEach((code, commits) -> {
                Commit last = commits.get(commits.size() - 1);
                Commit next = new Commit(last.position() + 1, null, List.of());
                assertThat(journal.append(code, List.of(last)).join()).isFalse();
                assertThat(journal.append(code, List.of(next)).join()).isTrue();
                assertThat(journal.after(code, 0, 1000)).isEqualTo(Lists.plus(commits, next));
            });
        }
    }

    private static Map<String, List<Commit>> commitsByRoom(JdbcClient sql) {
        Map<String, List<Commit>> rooms = new HashMap<>();
        sql.sql("SELECT room, format, body FROM commits ORDER BY position").query(row -> {
            rooms.computeIfAbsent(row.getString(1), code -> new ArrayList<>())
                    .add(Rows.read(row.getInt(2), row.getString(3), Commit.class));
        });
        return rooms;
    }

    private final class CopyAtEachStatement extends BaseCallback {
        final List<Path> copies = new ArrayList<>();

        @Override
        public boolean supports(Event event, Context context) {
            return (event == Event.AFTER_EACH_MIGRATE_STATEMENT || event == Event.AFTER_EACH_MIGRATE)
                    && context.getMigrationInfo().getVersion().isAtLeast("5");
        }

        @Override
        public void handle(Event event, Context context) {
            try {
                Path copy = Files.createDirectory(folder.resolve("killed-" + copies.size()));
                for (String file : List.of(Sqlite.FILE, Sqlite.FILE + "-wal")) {
                    Files.copy(folder.resolve(file), copy.resolve(file));
                }
                copies.add(copy);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
