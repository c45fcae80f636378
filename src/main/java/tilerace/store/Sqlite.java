package tilerace.store;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.function.Consumer;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteJDBCLoader;

/** The embedded database: one file in the data folder, with one writer and a few readers. */
public final class Sqlite {
    public static final String FILE = "tilerace.db";

    private static final int READERS = 4;
    static final int WAIT_MILLIS = 5000;
    private static final int CACHED_PAGES = 4000;
    // Past this the writer copies the log itself, since the checkpointer has fallen behind.
    private static final int MOST_LOGGED_PAGES = 32_000;

    private Sqlite() {}

    public static Database open(Path folder) {
        return open(folder, file -> {});
    }

    /** {@code prepare} gets the database's file under the folder's lock, before anything has opened it. */
    public static Database open(Path folder, Consumer<Path> prepare) {
        FileChannel lock = lock(folder);
        try {
            SQLiteDataSource source = source(folder);
            if (Files.notExists(folder.resolve(FILE))) {
                createPrivateFile(folder.resolve(FILE));
            }
            prepare.accept(folder.resolve(FILE));
            Schema.migrate(source, folder.toString());
            HikariDataSource writer = pool(source, 1);
            HikariDataSource readers = pool(source, READERS);
            Checkpointer checkpointer = new Checkpointer(writer, readers, folder.resolve(FILE));
            return new Database(writer, readers, checkpointer::noteErasure, () -> {
                // Only a connection that closes last and alone moves all of the log into the database's file.
                try (lock;
                        checkpointer;
                        writer;
                        readers) {
                    checkpointer.stop();
                }
            });
        } catch (CannotOpen refused) {
            release(lock);
            throw refused;
        } catch (IOException failure) {
            release(lock);
            throw unwritable(folder, failure);
        }
    }

    public static void requireData(Path folder) {
        if (!Files.isRegularFile(folder.resolve(FILE))) {
            throw new CannotOpen("There is no Tilerace data in " + folder + ".", null);
        }
    }

    /** The driver unpacks SQLite into a temporary folder, and runs it from there. */
    private static void loadLibrary() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception failure) {
            String folder = System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir"));
            throw new CannotOpen(
                    "SQLite can't run from " + folder
                            + ", which may be mounted noexec, read-only or full, so name another folder with java -Dorg.sqlite.tmpdir=FOLDER -jar.",
                    failure);
        }
    }

    public static SQLiteDataSource source(Path folder) {
        loadLibrary();
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // A commit returns only once it is on disk, which is what an acknowledgement promises.
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setBusyTimeout(WAIT_MILLIS);
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        config.setGetGeneratedKeys(false);
        // Enough for the last page of the index of every busy room.
        config.setCacheSize(CACHED_PAGES);
        config.setWalAutocheckpoint(MOST_LOGGED_PAGES);
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + folder.resolve(FILE).toAbsolutePath().toUri());
        return source;
    }

    private static HikariDataSource pool(SQLiteDataSource source, int size) {
        HikariDataSource pool = new HikariDataSource();
        pool.setDataSource(source);
        pool.setMaximumPoolSize(size);
        // On macOS a plain fsync leaves the data in the drive's cache.
        // The driver's own enableFullSync misspells the pragma.
        pool.setConnectionInitSql("PRAGMA fullfsync = ON");
        pool.setMaxLifetime(0);
        pool.setConnectionTimeout(WAIT_MILLIS);
        return pool;
    }

    /** The system frees the lock when the process ends, however it ends. */
    private static FileChannel lock(Path folder) {
        try {
            createPrivately(folder);
            FileChannel channel = FileChannel.open(
                    folder.resolve("tilerace.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                release(channel);
                throw new OverlappingFileLockException();
            }
            return channel;
        } catch (OverlappingFileLockException taken) {
            throw new CannotOpen(
                    "Another Tilerace is using the data folder " + folder
                            + ", so stop it or choose another --tilerace.data-dir.",
                    taken);
        } catch (IOException failure) {
            throw unwritable(folder, failure);
        }
    }

    private static CannotOpen unwritable(Path folder, IOException failure) {
        return new CannotOpen(
                "Can't write to the data folder " + folder + ", so choose another --tilerace.data-dir.", failure);
    }

    /** The folder will hold the key that signs tokens. */
    public static void createPrivately(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return;
        }
        Files.createDirectories(folder);
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** For a database, which holds that key, in a folder that others may read. SQLite gives its log the same mode. */
    public static void createPrivateFile(Path file) throws IOException {
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
    }

    private static void release(FileChannel lock) {
        try {
            lock.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
