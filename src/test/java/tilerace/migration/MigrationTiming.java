package tilerace.migration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tilerace.testkit.CapturedLog;
import tilerace.testkit.ServiceProcess;

/** Prints how long many copies of the second release's rooms take to migrate. docs/developing.md has the command. */
class MigrationTiming {
    private static final long COMMITS = Long.getLong("migration.commits", 100_000);

    @Test
    void onBothDatabases(@TempDir Path folder) throws IOException, SQLException {
        OldData old = OldData.restore(MigrationContract.SECOND_RELEASE, folder).grownTo(COMMITS);
        try (ServiceProcess postgres = ServiceProcess.postgres();
                CapturedLog log = new CapturedLog(Migration.class)) {
            String url = postgres.jdbcUrl("postgres");
            old.copyTo(new DriverManagerDataSource(url + "&reWriteBatchedInserts=true"));

            Migration.openSqlite(folder).close();
            System.out.println("SQLite: " + log.lines().get(log.lines().size() - 1));
            Migration.openPostgres(url, null, null).close();
            System.out.println("PostgreSQL: " + log.lines().get(log.lines().size() - 1));

            assertThat(log.lines()).noneMatch(line -> line.contains("damaged"));
        }
    }
}
