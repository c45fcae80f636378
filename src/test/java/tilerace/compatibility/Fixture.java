package tilerace.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.Jsons;
import tilerace.testkit.ServerClock;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;

/**
 * A released version's data folder, as SQL, and what that version answered when it was started on it. Every later
 * version must pass with these files as they are. For a new stored format, {@link FixtureRecorder} adds another set.
 */
public record Fixture(String name) {
    public static final Fixture FIRST = new Fixture("format-1");
    /** Also from the first release: clubs, series, bots, running clocks, kicks, invitations and snapshots. */
    static final Fixture SECOND = new Fixture("format-1-full");

    /** From the second release: all of those, and every feature that it added. */
    static final Fixture THIRD = new Fixture("release-2");

    /** These stand in a recorded answer for values that differ from run to run. */
    static final String ANY_NUMBER = "<number>";

    static final String ANY_TEXT = "<text>";

    /** How long after its last heartbeat a fixture's server is started again. */
    static final Duration DOWNTIME = Duration.ofSeconds(30);

    /** Answers and guesses alike. With a list of its own, a fixture's reviews don't depend on the bundled words. */
    private static final String WORDS = "words.txt";

    public void restoreInto(TestServer server) {
        try {
            Files.createDirectories(server.dataFolder());
            try (Connection database = server.openDatabase()) {
                restoreInto(database);
            }
        } catch (IOException | SQLException failure) {
            throw new IllegalStateException(failure);
        }
        server.with("--tilerace.zone=UTC");
    }

    public void restoreInto(Connection database) throws SQLException {
        try (Statement statement = database.createStatement()) {
            statement.executeUpdate("BEGIN;" + read("data.sql") + "COMMIT;");
        }
    }

    /** Starts the server on this data, shortly after it was stored, whatever today's date is. */
    ServerClock resumeOn(InProcessServer server) {
        restoreInto(server);
        try {
            useWords(server, Files.writeString(server.folder().resolve(WORDS), read(WORDS)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        ServerClock clock = ServerClock.afterDowntime(server, DOWNTIME);
        server.start();
        return clock;
    }

    static void useWords(TestServer server, Path list) {
        server.with("--tilerace.words=" + list, "--tilerace.guesses=" + list);
    }

    /** Where today's answers differ on purpose. Lines that start with # give the reasons. */
    List<String> deliberateChanges() {
        return read("changed.txt").lines().filter(line -> !line.startsWith("#")).toList();
    }

    /** One object to a line. */
    List<JsonNode> lines(String file) {
        return read(file).lines().map(Jsons::parse).toList();
    }

    private String read(String file) {
        try {
            return new ClassPathResource(name + "/" + file, Fixture.class).getContentAsString(UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
