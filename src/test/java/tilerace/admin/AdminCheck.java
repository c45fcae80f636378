package tilerace.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.testkit.Jsons.object;

import java.util.List;
import java.util.Map;
import tilerace.testkit.Expect;
import tilerace.testkit.Http;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

/** What the operator sees and does through one node holds on the other. One server can be both. */
public record AdminCheck(TestServer one, TestServer other) {

    static final String KEY = "a key of sixteen+";
    public static final String KEY_OPTION = "--tilerace.admin-key=" + KEY;

    static Http operator(TestServer server) {
        return server.http().with("Authorization", "Bearer " + KEY);
    }

    public void run() {
        try (TwoPlayerRoom room = TwoPlayerRoom.across(one, other, "game", "wordle", "listed", true)) {
            room.start().send(room.ana(), "configure", "settings", Map.of("title", "ÉCOLE 100% rude"));
            countsEverybody();
            findsByTitleAndCode(room.code());
            unlistsForGood(room);
            closesToNewRooms(room);

            assertThat(operator(other).delete("/api/admin/rooms/" + room.code()).status())
                    .isEqualTo(204);
            room.forAna().await("closed");
            assertThat(found("q=" + room.code())).isEmpty();
            assertThat(other.log())
                    .contains(
                            "The operator at 127.0.0.1 took room " + room.code() + " off the public list",
                            "closed the server to new rooms",
                            "opened the server to new rooms",
                            "deleted room " + room.code());
        }
    }

    /** The two players and the room's watcher. */
    private void countsEverybody() {
        Wait.briefly()
                .until(() -> status(one).get("people").asInt() == 3
                        && status(other).get("people").asInt() == 3);
        JsonNode status = status(other);
        assertThat(status.get("nodes")).hasSize(one == other ? 1 : 2);
        assertThat(status.get("rooms").asInt()).isPositive();
        assertThat(status.get("lastDay").findValues("people")).anyMatch(peak -> peak.asInt() >= 3);
        assertThat(status.at("/storage/bytes").asLong()).isPositive();
    }

    private void findsByTitleAndCode(String code) {
        assertThat(found("q=%C3%A9cole+100%25&listed=true&inUse=true")).containsExactly(code);
        assertThat(found("q=cole%25rude")).isEmpty();
        assertThat(found("q=%00'&after=%00")).isEmpty();
        JsonNode entry = operator(other)
                .get("/api/admin/rooms?q=" + code.toLowerCase())
                .expect(200)
                .at("/rooms/0");
        assertThat(entry.get("players").asInt()).isEqualTo(2);
        assertThat(entry.propertyNames())
                .as("nothing of the running round")
                .containsOnly(
                        "code", "title", "game", "players", "playing", "listed", "hostName", "idleSeconds", "damaged");
    }

    private void unlistsForGood(TwoPlayerRoom room) {
        assertThat(one.http().get("/api/rooms").body()).contains(room.code());
        assertThat(operator(other)
                        .post("/api/admin/rooms/" + room.code() + "/unlist", "")
                        .status())
                .isEqualTo(204);

        assertThat(room.ana()
                        .command(room.code(), "configure", "settings", Map.of("listed", true))
                        .code())
                .isEqualTo("BAD_SETTINGS");
        assertThat(one.http().get("/api/rooms").body()).doesNotContain(room.code());
        room.send(room.ana(), "configure", "settings", Map.of("title", "Polite"));
    }

    private void closesToNewRooms(TwoPlayerRoom room) {
        operator(other).post("/api/admin/new-rooms", object("open", false).toString());
        try {
            Expect.problem(
                    one.http().as(room.ana().guest()).post("/api/rooms", "{\"game\": \"bridge\"}"), 503, "UNAVAILABLE");
            assertThat(status(one).get("open").asBoolean()).isFalse();
            room.play(room.ben(), "crane");
        } finally {
            operator(other).post("/api/admin/new-rooms", object("open", true).toString());
        }
        one.http().createRoom(room.ana().guest(), "game", "bridge");
    }

    private static JsonNode status(TestServer server) {
        return operator(server).get("/api/admin/status").expect(200);
    }

    private List<String> found(String query) {
        return operator(other).get("/api/admin/rooms?" + query).expect(200).findValuesAsString("code");
    }
}
