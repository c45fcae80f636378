package tilerace.migration;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.flywaydb.core.api.FlywayException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.sqlite.SQLiteDataSource;
import tilerace.store.CannotOpen;
import tilerace.store.Schema;
import tilerace.store.Sqlite;

/**
 * Writes a new database beside the old one, and then renames it over the old one. Until that moment the old one is only
 * read, so a kill leaves one or the other. The caller holds the folder's lock.
 */
final class SqliteMigration {
    static final String UNFINISHED = "tilerace-migrating.db";
    static final String DAMAGED = "tilerace-damaged.db";

    private static final Logger LOG = LoggerFactory.getLogger(Migration.class);

    private SqliteMigration() {}

    static void runIfNeeded(Path file) {
        String place = String.valueOf(file.getParent());
        try {
            JdbcClient sql = JdbcClient.create(plainSource(file));
            List<String> history = Schema.history(sql);
            if (OldTables.isFormat1(history)) {
                Schema.requireNotNewer(sql, place);
                run(file, history);
            }
        } catch (IOException | SQLException | DataAccessException | FlywayException failure) {
            throw CannotOpen.because(place, failure);
        }
    }

    private static void run(Path file, List<String> history) throws IOException, SQLException {
        Progress progress = new Progress();
        Path fresh = file.resolveSibling(UNFINISHED);
        try {
            discard(fresh);
            Sqlite.createPrivateFile(fresh);
            boolean allRead = copy(file, history, fresh, progress);
            // The last connection to close removes the log. One that stayed would be applied to the new file.
            if (Files.exists(Path.of(file + "-wal"))) {
                throw new CannotOpen("Another program has " + file + " open, so close it and start again.", null);
            }
            if (!allRead) {
                keepDamaged(file);
            }
            Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
            syncFolderOf(file);
        } finally {
            discard(fresh);
        }
        progress.end();
    }

    private static boolean copy(Path file, List<String> history, Path fresh, Progress progress) throws SQLException {
        Schema.migrations(plainSource(fresh))
                .target(Schema.FIRST_VERSION)
                .load()
                .migrate();
        try (Connection from = plainSource(file).getConnection();
                Connection to = plainSource(fresh).getConnection()) {
            OldTables old = new OldTables(from, "", history);
            boolean endIsWhole = old.findAppendedCommits();
            if (!endIsWhole) {
                LOG.warn("The journal's end is damaged, so any room may lack its last seconds of play.");
            }
            to.setAutoCommit(false);
            boolean allRead = new RoomCopier(old, to, progress).copyAll();
            to.commit();
            return endIsWhole && allRead;
        }
    }

    /** With SQLite's own defaults, a new file has no log beside it, and is on disk when a transaction ends. */
    private static SQLiteDataSource plainSource(Path file) {
        SQLiteDataSource source = new SQLiteDataSource();
        source.setUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
        return source;
    }

    private static void keepDamaged(Path file) throws IOException {
        Path kept = Files.copy(file, file.resolveSibling(DAMAGED), StandardCopyOption.REPLACE_EXISTING);
        try (FileChannel written = FileChannel.open(kept, StandardOpenOption.WRITE)) {
            written.force(true);
        }
        LOG.warn("Some rows could not be read, so the old database is kept as {}. The server does not use it.", kept);
    }

    /** Otherwise a power cut could undo the renaming after moves have been stored. Windows can't open a folder. */
    private static void syncFolderOf(Path file) throws IOException {
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel folder = FileChannel.open(file.toAbsolutePath().getParent())) {
                folder.force(true);
            }
        }
    }

    private static void discard(Path database) throws IOException {
        Files.deleteIfExists(Path.of(database + "-journal"));
        Files.deleteIfExists(database);
    }
}
