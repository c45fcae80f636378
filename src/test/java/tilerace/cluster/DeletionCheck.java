package tilerace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import tilerace.testkit.Guest;
import tilerace.testkit.Http;
import tilerace.testkit.Jsons;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;

/** What is reset or deleted through one node is so on the other. */
record DeletionCheck(TestServer one, TestServer other) {

    void run() {
        try (TwoPlayerRoom room = TwoPlayerRoom.across(one, other, "game", "wordle")) {
            String path = "/api/rooms/" + room.code();
            room.start().play(room.ben(), "crane").send(room.ana(), "end");
            Http ben = other.http().as(room.ben().guest());
            String code = ben.post("/api/guests/me/recovery", "").code();
            String link = Jsons.object(
                            "code", ben.post("/api/guests/me/transfer", "").code())
                    .toString();
            one.http().post("/api/guests/transfer", link).expect(200);
            other.http().post("/api/guests/transfer", link).expect(400);

            String token = one.http()
                    .post("/api/guests/recover", Jsons.object("code", code).toString())
                    .expect(200)
                    .get("token")
                    .asString();
            ben.get("/api/guests/me").expect(401);
            room.ben().awaitClose();

            assertThat(other.http()
                            .as(new Guest(room.ben().id(), token))
                            .delete("/api/guests/me")
                            .status())
                    .isEqualTo(204);
            assertThat(one.http().get(path + "/rounds/1").body())
                    .contains("Deleted player")
                    .doesNotContain("\"Ben\"");

            assertThat(other.http().as(room.ana().guest()).delete(path).status())
                    .isEqualTo(204);
            assertThat(room.ana().command(room.code(), "start").code()).isEqualTo("NO_SUCH_ROOM");
            one.http().get(path).expect(404);
            room.forAna().await("closed");
            room.watched().await("closed");
        }
    }
}
