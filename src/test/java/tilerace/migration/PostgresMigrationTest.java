package tilerace.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.sql.DataSource;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tilerace.store.CannotOpen;
import tilerace.store.Database;
import tilerace.store.backup.PostgresCopy;
import tilerace.testkit.ServiceProcess;
import tilerace.testkit.Wait;

@Tag("services")
class PostgresMigrationTest extends MigrationContract {
    @AutoClose
    private static ServiceProcess postgres;

    @AutoClose("shutdownNow")
    private final ExecutorService nodes = Executors.newCachedThreadPool();

    @BeforeAll
    static void start() throws IOException {
        postgres = ServiceProcess.postgres();
    }

    @Override
    void install(OldData data) {
        data.copyTo(source());
    }

    @Override
    Database open() {
        return Migration.openPostgres(place(), null, null);
    }

    @Override
    String place() {
        return postgres.jdbcUrl("postgres");
    }

    private DataSource source() {
        return new DriverManagerDataSource(place());
    }

    @Override
    JdbcClient sql() {
        return JdbcClient.create(source());
    }

    @Override
    List<String> schema() {
        return texts("""
                SELECT concat_ws(' ', table_name, ordinal_position, column_name, data_type, is_nullable, column_default)
                FROM information_schema.columns WHERE table_schema = 'public' AND table_name NOT LIKE 'flyway%'
                UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' AND tablename NOT LIKE 'flyway%'
                ORDER BY 1""");
    }

    @Override
    List<String> schemaOfANewDatabase() throws IOException {
        empty();
        open().close();
        return schema();
    }

    /** {@code CompatibilityTest} plays the rooms on SQLite, and this shows that PostgreSQL gets the very same rows. */
    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-1-full", SECOND_RELEASE})
    void itsRowsAreThoseThatSqliteGets(String fixture) throws IOException, SQLException {
        OldData old = OldData.restore(fixture, folder);
        install(old);

        open().close();
        Migration.openSqlite(old.folder()).close();

        for (String table : List.of("commits", "rooms", "memberships", "facts")) {
            String all = "SELECT * FROM " + table;
            assertThat(texts(all)).isNotEmpty().containsExactlyInAnyOrderElementsOf(texts(old.sql(), all));
        }
    }

    private void empty() {
        sql().sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public").update();
    }

    @Test
    void ofNodesThatStartTogetherOneMigratesInOneTransaction()
            throws IOException, SQLException, InterruptedException, ExecutionException {
        install(OldData.restore(SECOND_RELEASE, folder));
        List<String> before = texts(POSITIONS);

        for (Future<Database> node : nodes.invokeAll(Collections.<Callable<Database>>nCopies(3, this::open))) {
            node.get().close();
        }

        assertThat(log.lines()).filteredOn(line -> line.contains("commits in")).hasSize(1);
        assertThat(texts(POSITIONS)).isEqualTo(before);
        assertThat(texts("SELECT xmin::text FROM flyway_schema_history UNION SELECT xmin::text FROM facts"))
                .as("the transactions that wrote the history and the tables")
                .hasSize(1);
    }

    @Test
    void itRefusesWhileANodeOfTheOldVersionIsRunning() throws IOException, SQLException {
        install(OldData.restore(SECOND_RELEASE, folder));
        List<String> oldSchema = schema();

        Future<Database> starting = nodes.submit(this::open);
        Wait.briefly().until(() -> {
            sql().sql("UPDATE pulse SET alive_at = alive_at + 1").update();
            return starting.isDone();
        });

        assertThatThrownBy(starting::get)
                .cause()
                .isInstanceOf(CannotOpen.class)
                .hasMessageContaining("stop every node");
        assertThat(schema()).isEqualTo(oldSchema);
    }

    @Test
    void dataThatIsMarkedWithANewerFormatIsLeftAlone() throws IOException, SQLException {
        install(OldData.restore(SECOND_RELEASE, folder));
        sql().sql("UPDATE facts SET value = '9999' WHERE name = 'format'").update();
        List<String> oldSchema = schema();

        assertThatThrownBy(this::open).hasMessageContaining("from a newer version of Tilerace");

        assertThat(schema()).isEqualTo(oldSchema);
    }

    @Test
    void anOldFolderCanBeCopiedToPostgres() throws IOException, SQLException {
        List<String> before = texts(OldData.restore(SECOND_RELEASE, folder).sql(), POSITIONS);
        empty();

        try (Database source = Migration.openSqlite(folder);
                Database target = open()) {
            PostgresCopy.copy(source, target);
        }

        assertThat(texts(POSITIONS)).hasSameElementsAs(before);
        assertEveryRoomPlaysOn(texts("SELECT code FROM rooms"));
    }
}
