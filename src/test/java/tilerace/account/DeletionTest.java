package tilerace.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Expect;
import tilerace.testkit.Guest;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.StoredBytes;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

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

    @Test
    void aDeletedGuestIsAPlaceholderInEveryClassAndLeavesTheFiles() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "wordle")) {
            String path = "/api/rooms/" + room.code();
            Http ana = http.as(room.ana().guest());
            room.send(room.ben(), "join", "name", "Ysolde W");
            room.start().play(room.ben(), "crane").send(room.ana(), "end");
            room.send(room.ana(), "clearSeats");
            room.send(room.ben(), "join", "name", "Xanthe V");
            room.start().play(room.ben(), "hello").send(room.ana(), "end");
            room.start().play(room.ben(), "house");

            assertThat(http.as(room.ben().guest()).delete("/api/guests/me").status())
                    .isEqualTo(204);

            room.ben().awaitClose();
            assertThat(room.watched().await("left").toString()).contains("Deleted player");
            room.ana().command(room.code(), "end").accepted();
            for (String part : List.of(
                    "", "/results", "/results.csv", "/rounds/1", "/rounds/2", "/rounds/3", "/rounds/1/review")) {
                assertThat(ana.get(path + part).body())
                        .as(part)
                        .contains("Deleted player", "Ana")
                        .doesNotContain("Ysolde", "Xanthe");
            }
            // A row of daily_plays starts with the guest and the series.
            awaitGoneFromFiles("Ysolde W|Xanthe V|" + room.ben().id() + "wordle-en-5");
        }
    }

    @Test
    void aDeletedOwnersRoomsGoIfTheyAreEmptyOrHadAListAndOtherwisePassOn() {
        try (TwoPlayerRoom shared = TwoPlayerRoom.on(server, "game", "bridge")) {
            Guest ana = shared.ana().guest();
            String empty = http.createRoom(ana, "game", "bridge");
            String lesson = http.createRoom(ana, "game", "wordle");
            String unwatched = http.createRoom(ana, "game", "wordle", "club", true);
            http.as(ana).put("/api/rooms/" + lesson + "/words", "apple").expect(200);
            shared.ben().command(lesson, "join", "name", "Ben").accepted();
            shared.ben().command(unwatched, "join", "name", "Ben").accepted();

            JsonNode preview = http.as(ana).get("/api/guests/me/deletion").expect(200);
            assertThat(preview.get("deleted").findValuesAsString("code")).containsOnly(empty, lesson);
            assertThat(preview.get("passedOn").findValuesAsString("code")).containsOnly(shared.code(), unwatched);

            http.as(ana).delete("/api/guests/me");

            assertThat(List.of(empty, lesson))
                    .allMatch(code -> http.get("/api/rooms/" + code).status() == 404);
            assertThat(List.of(shared.code(), unwatched))
                    .map(code -> http.room(code).get("owner").asString())
                    .containsOnly(shared.ben().id());
        }
    }

    @Test
    void aSeatThatWasGivenBackGoesWithItsNewGuestAndNotWithItsOldOne() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "wordle");
                Stomp newPhone = server.newGuest()) {
            String replay = "/api/rooms/" + room.code() + "/rounds/1";
            room.start().play(room.ben(), "crane").send(room.ana(), "end");
            room.ben().close();
            Wait.briefly()
                    .until(() -> newPhone.command(
                                    room.code(), "claim", "player", room.ben().id())
                            .ok());
            room.ana().command(room.code(), "grant", "guest", newPhone.id()).accepted();

            http.as(room.ben().guest()).delete("/api/guests/me");
            assertThat(http.get(replay).body()).contains("\"Ben\"");

            http.as(newPhone.guest()).delete("/api/guests/me");
            assertThat(http.get(replay).body()).contains("Deleted player").doesNotContain("\"Ben\"");
        }
    }

    @Test
    void aDeletedGuestsDailyPlaysGo() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "wordle", "word", "daily")) {
            room.start().play(room.ben(), "crane").play(room.ana(), "hello");
            Wait.briefly()
                    .until(() -> guestsWithDailyPlays()
                            .containsAll(List.of(room.ana().id(), room.ben().id())));

            http.as(room.ben().guest()).delete("/api/guests/me");
            room.ana().command(room.code(), "end").accepted();

            assertThat(guestsWithDailyPlays())
                    .contains(room.ana().id())
                    .doesNotContain(room.ben().id());
        }
    }

    @Test
    void deletingASharedTabletsGuestErasesOnlyThePupilWhoHasItNow() {
        Guest teacher = http.guest();
        String code = http.createRoom(teacher, "game", "wordle");
        String roster = "/api/rooms/" + code + "/roster";
        List<String> pins = http.as(teacher)
                .put(roster, "{\"pupils\": [{\"name\": \"Xia\"}, {\"name\": \"Eve\"}]}")
                .expect(200)
                .findValuesAsString("pin");
        try (Stomp tablet = server.newGuest()) {
            pins.forEach(pin -> tablet.command(code, "join", "pin", pin).accepted());

            http.as(tablet.guest()).delete("/api/guests/me");
        }

        assertThat(http.as(teacher).get(roster).expect(200).findValuesAsString("name"))
                .containsExactly("Xia");
    }

    private List<String> guestsWithDailyPlays() {
        return server.sql()
                .sql("SELECT guest FROM daily_plays")
                .query(String.class)
                .list();
    }

    private void awaitGoneFromFiles(String pattern) {
        Wait.briefly().until(() -> StoredBytes.in(server.dataFolder()).split(pattern, 2).length == 1);
    }
}
