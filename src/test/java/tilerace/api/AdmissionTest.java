package tilerace.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tilerace.testkit.Expect;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;

class AdmissionTest {
    private final TestServer server = TestServer.common();

    @Test
    void aGuestLearnsWhetherTheyMaySitWithoutSitting() {
        try (Stomp host = server.newGuest();
                Stomp ana = server.newGuest()) {
            String code = server.http().createRoom(host.guest(), "game", "wordle", "seating", "invite");
            String key = server.http()
                    .as(host.guest())
                    .get("/api/rooms/" + code + "/invitation")
                    .expect(200)
                    .get("key")
                    .asString();
            String path = "/api/rooms/" + code + "/admission";
            String invited = "{\"key\":\"" + key + "\"}";
            Http asAna = server.http().as(ana.guest());

            assertThat(asAna.post(path, invited).expect(200)).hasToString("{\"admitted\":true}");
            assertThat(asAna.post(path, "{}").expect(200)).hasToString("{\"admitted\":false,\"code\":\"INVITE_ONLY\"}");
            assertThat(server.http().room(code).get("seats")).isEmpty();

            ana.command(code, "join", "name", "Ana", "key", key).accepted();
            assertThat(asAna.post(path, "{}").expect(200)).hasToString("{\"admitted\":true}");
            host.command(code, "kick", "player", ana.id()).accepted();
            assertThat(asAna.post(path, invited).code()).isEqualTo("KICKED");

            Expect.problem(asAna.post(path, "{\"key\":7}"), 400, "BAD_REQUEST");
            Expect.problem(server.http().post(path, invited), 401, "UNAUTHENTICATED");
        }
    }
}
