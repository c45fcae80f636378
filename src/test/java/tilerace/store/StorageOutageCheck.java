package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;

import tilerace.testkit.Expect;
import tilerace.testkit.Follower;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;

/** What a server promises while it can't store anything, whatever the reason. */
final class StorageOutageCheck {
    private StorageOutageCheck() {}

    static void verify(TestServer server, Runnable breakIt, Runnable mendIt) {
        Http http = server.http();
        try (Stomp ana = server.newGuest();
                Stomp latecomer = server.connect(null)) {
            String code = http.createRoom(ana.guest(), "game", "wordle", "countdownSeconds", 0);
            Follower room = ana.follow(code);
            ana.command(code, "join", "name", "Ana").accepted();
            long stored = ana.command(code, "start").accepted();

            breakIt.run();
            assertThat(ana.command(code, "move", "id", "guess", "move", "adieu").code())
                    .isEqualTo("UNAVAILABLE");
            Expect.problem(http.as(ana.guest()).post("/api/rooms", "{\"game\":\"bridge\"}"), 503, "UNAVAILABLE");
            assertThat(http.get("/actuator/health").expect(503).get("status").asString())
                    .isEqualTo("DOWN");
            assertThat(latecomer.follow(code).seq()).isEqualTo(stored);
            assertThat(room.seq()).isEqualTo(stored);

            mendIt.run();
            Wait.briefly().until(() -> http.get("/actuator/health").status() == 200);
            assertThat(ana.command(code, "move", "id", "guess", "move", "adieu").accepted())
                    .isEqualTo(stored + 1);
            assertThat(room.awaitSeq(stored + 1).board(ana.id()).get("moves")).hasSize(1);
            assertThat(server.log())
                    .containsOnlyOnce("The database is failing")
                    .containsOnlyOnce("working again")
                    .doesNotContain("\tat ");
        }
    }
}
