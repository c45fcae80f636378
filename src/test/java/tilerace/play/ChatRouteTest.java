package tilerace.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.testkit.Jsons.object;

import java.util.Collections;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;

class ChatRouteTest {

    private final TestServer server = TestServer.common();
    private final Stomp owner = server.newGuest();
    private final Http asOwner = server.http().as(owner.guest());
    private final String code = server.http()
            .createRoom(owner.guest(), "game", "wordle", "pace", "chat", "word", "list", "countdownSeconds", 0);
    private final String room = "/api/rooms/" + code;

    @AfterEach
    void leave() {
        owner.close();
    }

    private Http withKey(Http.Answer answer) {
        return server.http()
                .with("Authorization", "Bearer " + answer.expect(200).get("key").asString());
    }

    private static String messages(int count, String text) {
        String message = object("user", "1", "name", "Ana", "text", text).toString();
        return "{\"messages\":[" + String.join(",", Collections.nCopies(count, message)) + "]}";
    }

    @Test
    void aBotPlaysWithTheKeyAndTheRoundCanBeReadAfterwards() {
        Http bot = withKey(asOwner.get(room + "/chat-key"));
        asOwner.put(room + "/words", "otter").expect(200);
        owner.command(code, "start").accepted();

        assertThat(bot.post(room + "/chat", messages(2, "!otter")).expect(200)).isEqualTo(object("counted", 1));

        assertThat(server.http().room(code).at("/chatTables/stream/0/name").asString())
                .isEqualTo("Ana");
        String key = asOwner.get(room + "/chat-key").expect(200).get("key").asString();
        for (String path : new String[] {"", "/rounds/1", "/results"}) {
            assertThat(asOwner.get(room + path).expect(200).toString())
                    .contains("otter")
                    .doesNotContain(key);
        }
        assertThat(asOwner.get(room + "/rounds/1/review").expect(200).get("boards"))
                .isEmpty();
    }

    @Test
    void theKeyOpensOneRouteOfOneRoomUntilItIsRenewedOrTheRoomChangesHands() {
        Http bot = withKey(asOwner.get(room + "/chat-key"));
        String other = "/api/rooms/" + server.http().createRoom(owner.guest(), "game", "wordle");
        String none = messages(0, "");
        bot.post(room + "/chat", none).expect(200);
        asOwner.post(room + "/chat", none).expect(200);
        server.http().post(room + "/chat", none).expect(401);
        bot.post(other + "/chat", none).expect(401);
        bot.get(room + "/chat-key").expect(401);
        bot.get("/api/guests/me").expect(401);

        Http renewed = withKey(asOwner.post(room + "/chat-key", ""));
        bot.post(room + "/chat", none).expect(401);
        renewed.post(room + "/chat", none).expect(200);

        try (Stomp heir = server.newGuest()) {
            Http asHeir = server.http().as(heir.guest());
            heir.command(code, "join", "name", "Ben").accepted();
            asHeir.post(room + "/chat", none).expect(403);
            asHeir.get(room + "/chat-key").expect(403);
            asHeir.get(room + "/chat-bans").expect(403);
            owner.command(code, "handOver", "player", heir.id()).accepted();
        }
        renewed.post(room + "/chat", none).expect(401);
    }

    @Test
    void aRequestHasUpTo500MessagesIn512Kilobytes() {
        asOwner.post(room + "/chat", messages(500, "x".repeat(1000))).expect(200);

        assertThat(asOwner.post(room + "/chat", messages(501, "x")).expect(413).toString())
                .contains("500 messages");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'messages':3}",
                "{'messages':[null]}",
                "{'messages':[{'text':'crane'}]}",
                "{'messages':[{'user':'1'}]}"
            })
    void aMalformedRequestIsRefused(String body) {
        assertThat(asOwner.post(room + "/chat", body.replace('\'', '"')).code()).isEqualTo("BAD_REQUEST");
    }

    @Test
    void onlyAnOverlayThatNamesAChannelMayConnectToTwitch() {
        assertThat(policyOf("/overlay?show=votes&twitch=ana")).contains(" wss://irc-ws.chat.twitch.tv;");
        for (String page : new String[] {"?twitch=ana", "/overlay", "/overlay?twitch=", "/screen?twitch=ana"}) {
            assertThat(policyOf(page)).doesNotContain("twitch");
        }
    }

    private String policyOf(String page) {
        return server.http().get("/r/" + code + page).header("Content-Security-Policy");
    }
}
