package tilerace.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Expect;
import tilerace.testkit.Guest;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;

class AdminTest {

    private static final String BRIDGE = "{\"game\": \"bridge\", \"countdownSeconds\": 0}";

    @Test
    void withoutAKeyThereIsNoAdmin() {
        TestServer server = TestServer.common();

        assertThat(server.http().get("/admin").status()).isEqualTo(404);
        assertThat(everyRoute(AdminCheck.operator(server))).containsOnly(404);
    }

    @Test
    void theOperatorSeesActsAndPagesThroughEveryRoom() {
        try (TestServer server = TestServer.inProcess(TestServer.NO_RATE_LIMITS, AdminCheck.KEY_OPTION)) {
            Guest ana = server.http().guest();
            assertThat(everyRoute(server.http())).containsOnly(401);
            assertThat(everyRoute(server.http().as(ana))).containsOnly(401);
            new AdminCheck(server, server).run();

            List<String> made = Stream.generate(() -> server.http().createRoom(ana, "game", "bridge", "title", "Many"))
                    .limit(51)
                    .toList();
            Http operator = AdminCheck.operator(server);
            JsonNode first = operator.get("/api/admin/rooms?q=many").expect(200);
            JsonNode second = operator.get(
                            "/api/admin/rooms?q=many&after=" + first.get("next").asString())
                    .expect(200);
            List<String> listed = new ArrayList<>(first.findValuesAsString("code"));
            listed.addAll(second.findValuesAsString("code"));
            assertThat(listed).containsExactlyInAnyOrderElementsOf(made);
            assertThat(second.has("next")).isFalse();
        }
    }

    @Test
    void everyWayOfMakingARoomNeedsTheHostKeyAndWrongKeysAreLimited() {
        try (TestServer server = TestServer.inProcess(AdminCheck.KEY_OPTION, "--tilerace.host-key=staff room");
                Stomp pupil = server.newGuest()) {
            Http stranger = server.http().as(pupil.guest());
            Http teacher = stranger.with("Tilerace-Host-Key", "staff room");
            Expect.problem(stranger.post("/api/rooms", BRIDGE), 403, "HOST_KEY");
            String code =
                    teacher.post("/api/rooms", BRIDGE).expect(201).get("code").asString();
            pupil.command(code, "join", "name", "Ben").accepted();
            Expect.problem(stranger.post("/api/rooms/" + code + "/rounds/1/challenge", ""), 403, "HOST_KEY");

            Http guesser = stranger.with("Tilerace-Host-Key", "staff");
            assertThat(Stream.generate(() -> guesser.post("/api/rooms", BRIDGE).status())
                            .limit(15))
                    .startsWith(403)
                    .contains(429);
            AdminCheck.operator(server).get("/api/admin/status").expect(200);
            assertThat(Stream.generate(() -> stranger.get("/api/admin/status").status())
                            .limit(15))
                    .startsWith(401)
                    .contains(429);
        }
    }

    @Test
    void keysThatCouldNotWorkOrAreUnsafeStopTheStart() {
        assertThat(new OperatorOptions(" ", "", "")).isEqualTo(new OperatorOptions(null, null, null));
        assertThatThrownBy(() -> new OperatorOptions("fifteen letters", null, null))
                .hasMessageContaining("at least 16");
        assertThatThrownBy(() -> new OperatorOptions(null, "교무실", null)).hasMessageContaining("ASCII");
        assertThatThrownBy(() -> new OperatorOptions(AdminCheck.KEY, AdminCheck.KEY, null))
                .hasMessageContaining("must differ");
    }

    private static List<Integer> everyRoute(Http http) {
        return Stream.of(
                        http.get("/api/admin/status"),
                        http.get("/api/admin/rooms?listed=perhaps"),
                        http.delete("/api/admin/rooms/AAAAAA"),
                        http.post("/api/admin/rooms/AAAAAA/unlist", ""),
                        http.post("/api/admin/new-rooms", "{\"open\": false}"))
                .map(Http.Answer::status)
                .toList();
    }
}
