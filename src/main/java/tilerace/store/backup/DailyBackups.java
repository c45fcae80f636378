package tilerace.store.backup;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.util.FileSystemUtils;
import tilerace.store.CannotOpen;
import tilerace.store.Database;
import tilerace.store.JdbcJournal;
import tilerace.store.Sqlite;

/**
 * Keeps a backup of each of the latest days, in folders such as {@code backups/2030-01-31} within the data folder. Each
 * is a data folder itself, whichever database it was copied from.
 */
public record DailyBackups(Database database, Path dataFolder, int kept) {
    private static final Logger LOG = LoggerFactory.getLogger(DailyBackups.class);

    /** A failure is logged, and leaves the earlier backups alone. */
    public void makeIfDue(ZonedDateTime now) {
        Path folder = dataFolder.resolve("backups");
        Path today = folder.resolve(now.toLocalDate().toString());
        try {
            Sqlite.createPrivately(folder);
            // Nodes may share the folder.
            try (FileChannel lock =
                    FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                if (lock.tryLock() == null) {
                    return;
                }
                if (Files.notExists(today)) {
                    make(today);
                    recordTime(now);
                }
                removeOldest(folder, today);
            }
        } catch (IOException | SQLException | DataAccessException | CannotOpen failure) {
            LOG.error(
                    "Today's backup in {} failed with {}: {}",
                    folder,
                    failure.getClass().getSimpleName(),
                    Database.reason(failure));
        }
    }

    private void make(Path target) throws IOException, SQLException {
        Path unfinished = target.resolveSibling("unfinished");
        FileSystemUtils.deleteRecursively(unfinished);
        try {
            if (database.shared()) {
                PostgresCopy.export(database, unfinished);
            } else {
                requireSpace(target);
                Backup.write(dataFolder, unfinished).forEach(loss -> LOG.error("In today's backup: {}", loss));
            }
            finishDeletions(unfinished);
            Files.move(unfinished, target);
        } finally {
            FileSystemUtils.deleteRecursively(unfinished);
        }
    }

    /** A backup that filled the disk would stop the rooms. */
    private void requireSpace(Path target) throws IOException {
        long needed = 2 * Files.size(dataFolder.resolve(Sqlite.FILE));
        if (Files.getFileStore(target.resolveSibling(".")).getUsableSpace() < needed) {
            throw new IOException("The disk has less than twice the database's size free.");
        }
    }

    /** A deleted room is only marked at first, so the copy may have caught its rows. This also shows that it opens. */
    private static void finishDeletions(Path backup) throws IOException {
        try (Database copy = Sqlite.open(backup);
                JdbcJournal journal = new JdbcJournal(copy, Runnable::run)) {
            boolean removed = false;
            while (!journal.expire(1, 1).isEmpty()) {
                removed = true;
            }
            if (removed) {
                copy.write(sql -> sql.sql("VACUUM").update());
            }
        }
    }

    private void recordTime(ZonedDateTime now) {
        database.update("""
                        INSERT INTO facts (name, value) VALUES ('last_backup', ?)
                        ON CONFLICT (name) DO UPDATE SET value = excluded.value""", String.valueOf(now.toInstant().toEpochMilli()));
    }

    /** By number and not by age, so a wrong clock can't remove them all. Those that are dated ahead go first. */
    private void removeOldest(Path folder, Path today) throws IOException {
        List<Path> surplus;
        try (Stream<Path> all = Files.list(folder)) {
            surplus = all.filter(path -> path.getFileName().toString().matches("\\d{4}-\\d\\d-\\d\\d"))
                    .sorted(Comparator.comparing((Path day) -> day.compareTo(today) > 0)
                            .thenComparing(Comparator.reverseOrder()))
                    .skip(kept)
                    .toList();
        }
        for (Path old : surplus) {
            FileSystemUtils.deleteRecursively(old);
        }
    }
}
