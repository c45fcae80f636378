package tilerace.account;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tilerace.testkit.Expect;
import tilerace.testkit.Http;
import tilerace.testkit.StoredBytes;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;

class DeletionTest {

    private final TestServer server = TestServer.common();
    private final Http http = server.http();

    @Test
    void anOwnerDeletesARoomAndItsNamesAndWordsLeaveTheFiles() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "wordle")) {
            String path = "/api/rooms/" + room.code();
            Http ana = http.as(room.ana().guest());
            ana.put(path + "/words", "quokkaz").expect(200);
            room.send(room.ben(), "join", "name", "Zebedee Q");
            assertThat(StoredBytes.in(server.dataFolder())).contains("quokkaz", "Zebedee Q");
            Expect.problem(http.delete(path), 401, "UNAUTHENTICATED");
            Expect.problem(http.as(room.ben().guest()).delete(path), 403, "NOT_HOST");

            assertThat(ana.delete(path).status()).isEqualTo(204);

            assertThat(room.watched().await("closed").get("reason").asString()).isEqualTo("NO_SUCH_ROOM");
            assertThat(room.ben().command(room.code(), "join", "name", "Ben").code())
                    .isEqualTo("NO_SUCH_ROOM");
            Expect.problem(ana.get(path), 404, "NO_SUCH_ROOM");
            assertThat(ana.get("/api/guests/me/rooms").body()).doesNotContain(room.code());
            awaitGoneFromFiles("quokkaz|Zebedee Q");
        }
    }

    private void awaitGoneFromFiles(String pattern) {
        Wait.briefly().until(() -> StoredBytes.in(server.dataFolder()).split(pattern, 2).length == 1);
    }
}
