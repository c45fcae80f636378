package tilerace.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.protocol.ProtocolPage.names;
import static tilerace.protocol.ProtocolPage.rows;
import static tilerace.testkit.Jsons.object;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.room.live.RoomServices;
import tilerace.room.rules.Command;
import tilerace.testkit.Http;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.TestServer;
import tilerace.text.ErrorCode;
import tools.jackson.databind.JsonNode;

/** The lists in {@code protocol.md} and the AsyncAPI file are each other's, and the server's. */
class ReferenceTest {
    private static final AsyncApi API = new AsyncApi();
    private static final InProcessServer SERVER = (InProcessServer) TestServer.common();

    @Test
    void theCommandsAreThoseThatTheServerTakes() {
        Set<String> taken = new TreeSet<>(
                Command.sendable(SERVER.bean(RoomServices.class).context().catalog())
                        .keySet());
        taken.addAll(List.of("react", "vote"));

        assertThat(API.messagesAt("/app/")).containsExactlyInAnyOrderElementsOf(taken);
        assertThat(names(rows("Commands"))).containsExactlyInAnyOrderElementsOf(taken);
    }

    @Test
    void theCodesAreThoseOfTheServer() {
        assertThat(names(rows("Codes")))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(ErrorCode.values()).map(ErrorCode::name).toList());
    }

    @ParameterizedTest
    @CsvSource({"reply, ReplyCode", "frame, FrameCode"})
    void bothSayWhereEachCodeAppears(String where, String schema) {
        assertThat(names(rows("Codes").filter(row -> row.get(1).contains(where))))
                .containsExactlyInAnyOrderElementsOf(API.values(schema));
    }

    @Test
    void bothListTheSameMessagesOfTheTopic() {
        assertThat(Stream.concat(Stream.of("snapshot"), names(Stream.concat(rows("Events"), rows("News")))))
                .containsExactlyInAnyOrderElementsOf(API.messagesAt("/topic/"));
    }

    @ParameterizedTest
    @CsvSource({
        "Settings, Settings",
        "Round, Round",
        "Own words, OwnWords",
        "Seat, Seat ClubRecord",
        "Board, Board Move"
    })
    void bothListTheSameFields(String heading, String schemas) {
        List<String> fields = Stream.of(schemas.split(" "))
                .flatMap(schema -> API.schema(schema).get("properties").propertyNames().stream())
                .toList();

        assertThat(names(rows(heading))).containsExactlyInAnyOrderElementsOf(fields);
    }

    @Test
    void everySettingCanBeChanged() {
        assertThat(API.schema("SettingsChange")
                        .at("/propertyNames/enum")
                        .valueStream()
                        .map(JsonNode::asString))
                .containsExactlyInAnyOrderElementsOf(
                        API.schema("Settings").get("properties").propertyNames());
    }

    /** A default that is not one plain value, such as one that depends on the game, is left to the reader. */
    @Test
    void thePagesDefaultsAreTheServers() {
        Http http = SERVER.http().as(SERVER.http().guest());
        JsonNode defaults = create(http, "game", "wordle").expect(201).get("settings");

        assertThat(rows("Settings").filter(row -> row.get(2).matches(" `?\\w+`? ")))
                .hasSizeGreaterThan(20)
                .allSatisfy(row -> assertThat(row.get(2).replace("`", "").strip())
                        .isEqualTo(defaults.get(row.get(0).split("`")[1]).asString()));
    }

    @Test
    void theServerKeepsToEachSettingsDefaultAndRange() {
        Http http = SERVER.http().as(SERVER.http().guest());
        JsonNode defaults = create(http, "game", "wordle").expect(201).get("settings");

        API.schema("Settings").get("properties").forEachEntry((name, setting) -> {
            if (setting.has("default")) {
                assertThat(defaults.get(name)).as(name).isEqualTo(setting.get("default"));
            }
            setting.path("enum").forEach(value -> create(http, name, value).expect(201));
            if (setting.has("maximum")) {
                int least = setting.get("minimum").asInt();
                int most = setting.get("maximum").asInt();
                assertThat(Stream.of(least - 1, least, most, most + 1)
                                .map(value -> create(http, name, value).status()))
                        .as(name)
                        .containsExactly(400, 201, 201, 400);
            }
        });
    }

    private static Http.Answer create(Http http, String setting, Object value) {
        String game = value.toString().equals("\"survival\"") ? "bridge" : "wordle";
        boolean challenge = value.toString().equals("\"nothing\"");
        return http.post(
                "/api/rooms",
                object("game", game, "challenge", challenge, setting, value).toString());
    }
}
