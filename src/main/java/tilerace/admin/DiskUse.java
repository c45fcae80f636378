package tilerace.admin;

import java.io.File;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import tilerace.store.Database;

/** The size of the data, the room that is left for it, and its backups. It blocks. */
@Component
public final class DiskUse {

    private final Database database;
    private final File folder;
    private final int backups;

    /**
     * @param freeBytes absent on PostgreSQL, whose disk this server can't see
     * @param backups how many daily backups are kept
     */
    public record Report(
            long bytes,
            @Nullable Long freeBytes,
            int backups,
            @Nullable Long lastBackup) {}

    DiskUse(
            Database database,
            @Value("${tilerace.data-dir:data}") String folder,
            @Value("${tilerace.backups:0}") int backups) {
        this.database = database;
        this.folder = new File(folder);
        this.backups = backups;
    }

    public int backups() {
        return backups;
    }

    public Report report() {
        long stored = number("SELECT coalesce(max(CAST(value AS BIGINT)), 0) FROM facts WHERE name = 'last_backup'");
        Long lastBackup = stored == 0 ? null : stored;
        return database.shared()
                ? new Report(number("SELECT pg_database_size(current_database())"), null, backups, lastBackup)
                : new Report(
                        number("PRAGMA page_count") * number("PRAGMA page_size"),
                        folder.getUsableSpace(),
                        backups,
                        lastBackup);
    }

    private long number(String query) {
        return database.read(sql -> sql.sql(query).query(Long.class).single());
    }
}
