package tilerace.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.protocol.RecordedTraffic.Message;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The AsyncAPI file against real frames, both ways: all that is sent is described, and all that is described is sent. */
class AsyncApiTest {
    private static final AsyncApi API = new AsyncApi();
    private static List<Message> messages;

    /** The tour needs a known word, rate limits and a restart, so it can't use the shared server. */
    @BeforeAll
    static void play(@TempDir Path folder) throws IOException {
        Path words = Files.write(folder.resolve("words.txt"), List.of(ProtocolTour.ANSWER));
        Path guesses = Files.write(folder.resolve("guesses.txt"), ProtocolTour.MISSES);
        try (TestServer server = TestServer.inProcess(
                        "--tilerace.words=" + words, "--tilerace.guesses=" + guesses, "--tilerace.host-grace=2s");
                RecordedTraffic traffic = new RecordedTraffic()) {
            new ProtocolTour(server, traffic).run();
            messages = traffic.messages();
        }
    }

    @Test
    void everyMessageFitsItsDescription() {
        assertThat(messages.stream().flatMap(message -> API.faults(message.name(), message.body()).stream()))
                .isEmpty();
    }

    @Test
    void everyMessageTravelsOnItsChannel() {
        assertThat(messages)
                .allSatisfy(message -> assertThat(message.destination())
                        .matches(API.address(message.name()).replace("{code}", "\\w{6}")));
    }

    @Test
    void everyDescribedMessageWasSeen() {
        assertThat(messages.stream().map(Message::name).distinct()).containsExactlyInAnyOrderElementsOf(API.messages());
    }

    @Test
    void everyDescribedFieldWasSeen() {
        Set<String> seen = new TreeSet<>();
        messages.forEach(message -> seen.addAll(API.fieldsIn(message.name(), message.body())));

        assertThat(seen)
                .contains("/components/schemas/Move/properties/result")
                .containsExactlyInAnyOrderElementsOf(API.fields());
    }

    /** {@code UNAVAILABLE} needs a failing database, and {@code TOO_LARGE} in a reply needs thousands of classes. */
    @ParameterizedTest
    @CsvSource({"refused, ReplyCode", "error, FrameCode"})
    void everyDescribedCodeThatATourCanReachWasSeen(String name, String codes) {
        Stream<String> seen = bodies(name).map(body -> body.get("code").asString());

        assertThat(Stream.concat(
                                seen,
                                name.equals("refused")
                                        ? Stream.of("UNAVAILABLE", "TOO_LARGE")
                                        : Stream.of("UNAVAILABLE"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(API.values(codes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/round", "/round/settings", "/seats/0", "/seats/0/board", "/seats/0/board/moves/0"})
    void anUndescribedFieldIsAFault(String place) {
        JsonNode moved = bodies("moved")
                .filter(body -> !body.at(place).isMissingNode())
                .findFirst()
                .orElseThrow()
                .deepCopy();
        ((ObjectNode) moved.at(place)).put("surprise", 1);

        assertThat(API.faults("moved", moved)).singleElement().asString().contains("'surprise'");
    }

    private static Stream<JsonNode> bodies(String name) {
        return messages.stream().filter(message -> message.name().equals(name)).map(Message::body);
    }
}
