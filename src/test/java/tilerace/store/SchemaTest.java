package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tilerace.testkit.ServiceProcess;

class SchemaTest {
    @Test
    void aRaisedFormatStopsAnOlderVersionOnSqlite(@TempDir Path folder) {
        assertRaisedFormatStopsOlderVersion(Sqlite.source(folder));
    }

    @Test
    @Tag("services")
    void aRaisedFormatStopsAnOlderVersionOnPostgres() throws IOException {
        try (ServiceProcess postgres = ServiceProcess.postgres()) {
            assertRaisedFormatStopsOlderVersion(new DriverManagerDataSource(postgres.jdbcUrl("postgres")));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE flyway_schema_history SET success = 0",
                "UPDATE flyway_schema_history SET description = 'customers'",
                "DELETE FROM flyway_schema_history",
                "DROP TABLE flyway_schema_history"
            })
    void anotherHistoryIsRefused(String change, @TempDir Path folder) {
        DataSource source = Sqlite.source(folder);
        Schema.migrate(source, "the test");
        JdbcClient.create(source).sql(change).update();

        assertThatThrownBy(() -> Schema.migrate(source, "the test"))
                .isInstanceOf(CannotOpen.class)
                .hasMessageStartingWith("Can't open the test: ");
    }

    private static void assertRaisedFormatStopsOlderVersion(DataSource source) {
        int raised = Rows.FORMAT + 1;
        Schema.migrate(source, "the test");
        assertThat(Schema.isCurrent(JdbcClient.create(source)))
                .as("Schema.MIGRATIONS lists every migration")
                .isTrue();
        assertThat(storedFormat(source)).isEqualTo(String.valueOf(Rows.FORMAT));

        JdbcClient.create(source)
                .sql("UPDATE facts SET value = ? WHERE name = 'format'")
                .param("" + raised)
                .update();
        assertThatThrownBy(() -> Schema.migrate(source, "the test"))
                .isInstanceOf(CannotOpen.class)
                .hasMessageContaining("from a newer version of Tilerace");
        assertThat(storedFormat(source)).isEqualTo(String.valueOf(raised));
    }

    /** As every release reads it. */
    private static String storedFormat(DataSource source) {
        return JdbcClient.create(source)
                .sql("SELECT value FROM facts WHERE name = 'format'")
                .query(String.class)
                .single();
    }
}
