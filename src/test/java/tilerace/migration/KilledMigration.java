package tilerace.migration;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** Migrates in a process of its own, which stands still at a chosen line of its log and gets SIGKILL there. */
final class KilledMigration {
    private static final String STANDING = "Standing still.";

    private KilledMigration() {}

    /** {@code place} is a data folder or PostgreSQL's URL. */
    static void at(String line, String place, Path scratch) throws IOException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + scratch,
                        "-cp",
                        System.getProperty("java.class.path"),
                        KilledMigration.class.getName(),
                        line,
                        place)
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(child.inputReader().lines().anyMatch(STANDING::equals))
                    .as("the migration logs \"%s\"", line)
                    .isTrue();
        } finally {
            child.destroyForcibly().onExit().join();
        }
    }

    public static void main(String[] args) throws IOException {
        AppenderBase<ILoggingEvent> trap = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                if (event.getFormattedMessage().contains(args[0])) {
                    standStill();
                }
            }
        };
        trap.start();
        ((Logger) LoggerFactory.getLogger(Migration.class)).addAppender(trap);
        (args[1].startsWith("jdbc:")
                        ? Migration.openPostgres(args[1], null, null)
                        : Migration.openSqlite(Path.of(args[1])))
                .close();
    }

    /** Its input ends with the test's process, so it can't be left behind. */
    private static void standStill() {
        System.out.println(STANDING);
        try {
            System.in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        Runtime.getRuntime().halt(1);
    }
}
