package tilerace.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.ServerClock;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Writes a new {@link Fixture} with the server that is on the class path. Run it by name, at a release's commit:
 * {@code ./mvnw test -Dtest=FixtureRecorder -Dfixture=format-2}.
 */
class FixtureRecorder {
    private static final List<String> WORDS = List.of(
            "spill", "spell", "still", "skill", "hello", "crane", "crate", "trace", "mound", "round", "fuzzy", "vivid");

    private final Path folder = Path.of("src/test/resources/tilerace/compatibility", System.getProperty("fixture"));

    @Test
    void record() throws IOException, InterruptedException {
        Files.createDirectory(folder);
        Path words = Files.write(folder.resolve("words.txt"), WORDS);
        try (InProcessServer server = new InProcessServer("--tilerace.zone=UTC", TestServer.NO_RATE_LIMITS)) {
            Fixture.useWords(server, words);
            ServerClock clock = new ServerClock(server, Instant.parse("2026-03-06T03:00:00Z"));
            server.start();
            // A key that nobody can mistake for a secret.
            server.sql()
                    .sql("UPDATE facts SET value = ? WHERE name = 'signing-key'")
                    .param("00".repeat(32))
                    .update();
            server.restart();
            // The core's clocks are short, and its last steps let a day pass, so it comes second both times.
            List<JsonNode> steps = new ArrayList<>(new HostingScenario(server, clock).play());
            steps.addAll(new CoreScenario(server, clock).play());
            server.stop();
            Files.write(folder.resolve("data.sql"), dump(server.sql()));
            write("sent.jsonl", steps.stream());
            recordAnswers(server, steps);
        }
    }

    private void recordAnswers(InProcessServer server, List<JsonNode> steps) throws IOException, InterruptedException {
        try (StepPlayer exchange = new StepPlayer(server, ServerClock.afterDowntime(server, Fixture.DOWNTIME))) {
            server.start();
            steps.forEach(exchange::play);
            // Nothing says that the last event has come.
            Thread.sleep(2000);
            write("received.jsonl", exchange.answers().stream().map(FixtureRecorder::withoutWording));
        }
    }

    private void write(String file, Stream<JsonNode> lines) throws IOException {
        Files.write(folder.resolve(file), lines.map(JsonNode::toString).toList());
    }

    /** The sentences of errors may change between releases. */
    private static JsonNode withoutWording(JsonNode answer) {
        ObjectNode body = answer.withObject("body");
        Stream.of("message", "detail", "title").filter(body::has).forEach(name -> body.put(name, Fixture.ANY_TEXT));
        return answer;
    }

    private static List<String> dump(JdbcClient sql) {
        List<String> lines = new ArrayList<>(sql.sql("SELECT sql || ';' FROM sqlite_schema WHERE sql IS NOT NULL")
                .query(String.class)
                .list());
        for (String table : sql.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
                .query(String.class)
                .list()) {
            for (Map<String, Object> row :
                    sql.sql("SELECT * FROM " + table).query().listOfRows()) {
                String values = row.values().stream()
                        .map(value -> value instanceof String text
                                ? "'" + text.replace("'", "''") + "'"
                                : String.valueOf(value))
                        .collect(Collectors.joining(", "));
                lines.add("INSERT INTO " + table + " VALUES (" + values + ");");
            }
        }
        return lines;
    }
}
