package tilerace.store.backup;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.store.CannotOpen;
import tilerace.store.Database;
import tilerace.store.Schema;
import tilerace.store.Sqlite;

/** A consistent copy of the embedded database, which a running server need not stop for. */
public final class Backup {
    private Backup() {}

    /**
     * The copy is a data folder itself: restoring is starting a server on it.
     *
     * @return a sentence for each part that could not be copied whole
     */
    public static List<String> write(Path folder, Path target) {
        Sqlite.requireData(folder);
        Path copy = target.resolve(Sqlite.FILE);
        if (Files.exists(copy)) {
            throw new CannotOpen(target + " holds a database already, so name a new folder.", null);
        }
        // A backup that stops half way must not look like one.
        Path unfinished = target.resolve(Sqlite.FILE + ".part");
        try {
            Sqlite.createPrivately(target);
            List<String> losses = copy(folder, unfinished);
            try (FileChannel written = FileChannel.open(unfinished, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(unfinished, copy);
            return losses;
        } catch (IOException | SQLException | DataAccessException failure) {
            throw new CannotOpen("Can't write a backup to " + target + ": " + Database.reason(failure), failure);
        }
    }

    private static List<String> copy(Path folder, Path file) throws IOException, SQLException {
        try {
            startAfresh(file);
            JdbcClient.create(Sqlite.source(folder))
                    .sql("VACUUM INTO ?")
                    .param(file.toAbsolutePath().toString())
                    .update();
            return List.of();
        } catch (DataAccessException failure) {
            if (!Database.isDamage(failure)) {
                throw failure;
            }
            if (!Schema.isCurrent(JdbcClient.create(Sqlite.source(folder)))) {
                Files.delete(file);
                throw new CannotOpen(
                        "The data in " + folder
                                + " is damaged, and from another version of Tilerace. Back it up with that version, or start this one on it first.",
                        failure);
            }
            startAfresh(file);
            return Salvage.copy(folder.resolve(Sqlite.FILE), file);
        }
    }

    private static void startAfresh(Path file) throws IOException {
        Files.deleteIfExists(file);
        Sqlite.createPrivateFile(file);
    }
}
