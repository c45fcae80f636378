package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilerace.room.Table;
import tilerace.testkit.ServiceProcess;
import tilerace.testkit.Wait;

@Tag("services")
class PostgresJournalTest extends JournalContract {
    @AutoClose
    private ServiceProcess postgres;

    @Override
    Database open(Path folder) throws IOException {
        postgres = ServiceProcess.postgres();
        return Postgres.open(postgres.jdbcUrl("postgres"), null, null);
    }

    @Test
    void itRunsBehindPgBouncerInSessionModeWithItsTimeLimits() throws IOException {
        try (Database direct = Postgres.open(postgres.jdbcUrl("postgres"), null, null)) {
            direct.write(sql -> sql.sql("CREATE DATABASE pooled").update());
        }

        try (ServiceProcess pooler = ServiceProcess.pgBouncer(postgres);
                Database database = Postgres.open(pooler.jdbcUrl("pooled"), null, null);
                JdbcJournal journal = new JdbcJournal(database, Runnable::run)) {
            Table table = Table.bridge("UDD").playedBy(Table.ANA);
            journal.create(table.created(), 1);
            table.journal()
                    .forEach(
                            commit -> Wait.result(journal.append(table.created().code(), List.of(commit))));

            assertThat(journal.after(table.created().code(), 0, 100)).isEqualTo(table.journal());
            String limit = database.read(
                    sql -> sql.sql("SHOW lock_timeout").query(String.class).single());
            assertThat(limit).isEqualTo("3s");
        }
    }
}
