package tilerace.migration;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tilerace.store.Database;
import tilerace.store.Postgres;
import tilerace.store.Sqlite;

/** Opens a database, whichever release wrote it. */
public final class Migration {
    private Migration() {}

    public static Database openSqlite(Path folder) {
        return Sqlite.open(folder, SqliteMigration::runIfNeeded);
    }

    public static Database openPostgres(String url, @Nullable String username, @Nullable String password) {
        return Postgres.open(url, username, password, PostgresMigration::runIfNeeded);
    }
}
