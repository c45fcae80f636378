package tilerace.server;

import static java.util.Objects.requireNonNull;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tilerace.migration.Migration;
import tilerace.room.live.StorageFailure;
import tilerace.store.CannotOpen;
import tilerace.store.Database;
import tilerace.store.Sqlite;
import tilerace.store.backup.Backup;
import tilerace.store.backup.PostgresCopy;

/** The subcommands that work on a data folder. They take the server's own names for its options. */
public abstract class DataCommands implements Callable<Integer> {
    @Spec
    @Nullable
    CommandSpec spec;

    @Option(
            names = {"--data-dir", "--tilerace.data-dir"},
            paramLabel = "FOLDER",
            defaultValue = "${env:TILERACE_DATADIR:-${env:TILERACE_DATA_DIR:-data}}",
            description = "The data folder (default: ./data).")
    Path folder = Path.of("data");

    /** Does the work, and says what was done. */
    abstract String work();

    @Override
    public Integer call() {
        LoggerContext logs = (LoggerContext) LoggerFactory.getILoggerFactory();
        logs.getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.OFF);
        logs.getLogger(Migration.class).setLevel(Level.INFO);
        var commandLine = requireNonNull(spec).commandLine();
        try {
            commandLine.getOut().println(work());
            return ExitCode.OK;
        } catch (CannotOpen | StorageFailure failure) {
            commandLine.getErr().println("[ERROR] " + failure.getMessage());
            return ExitCode.SOFTWARE;
        }
    }

    @Command(name = "backup", description = "Copies the data folder, even while the server runs.")
    public static final class BackUp extends DataCommands {
        @Parameters(paramLabel = "NEW_FOLDER", description = "Where the copy goes. A server can start on it.")
        Path target = Path.of("");

        @Override
        String work() {
            List<String> lines = new ArrayList<>(Backup.write(folder, target));
            lines.add("Backed up " + folder + " to " + target + ".");
            return String.join(System.lineSeparator(), lines);
        }
    }

    @Command(name = "copy-to-postgres", description = "Copies a stopped server's data folder into an empty PostgreSQL.")
    public static final class CopyToPostgres extends DataCommands {
        @Option(
                names = {"--url", "--spring.datasource.url"},
                defaultValue = "${env:SPRING_DATASOURCE_URL:-}",
                description = "Such as jdbc:postgresql://host:5432/tilerace.")
        String url = "";

        @Option(
                names = {"--username", "--spring.datasource.username"},
                defaultValue = "${env:SPRING_DATASOURCE_USERNAME}")
        @Nullable
        String username;

        @Option(
                names = {"--password", "--spring.datasource.password"},
                defaultValue = "${env:SPRING_DATASOURCE_PASSWORD}",
                description = "Or set SPRING_DATASOURCE_PASSWORD, which other users can't see.")
        @Nullable
        String password;

        @Override
        String work() {
            Sqlite.requireData(folder);
            try (Database source = Migration.openSqlite(folder);
                    Database target = Migration.openPostgres(url, username, password)) {
                return "Rooms copied to PostgreSQL: " + PostgresCopy.copy(source, target) + ".";
            } catch (IOException failure) {
                throw CannotOpen.because(folder.toString(), failure);
            }
        }
    }
}
