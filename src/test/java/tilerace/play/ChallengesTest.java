package tilerace.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Http;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tools.jackson.databind.JsonNode;

/** The review before a round's end, and a challenge made from a finished board. */
class ChallengesTest {
    private final TestServer server = TestServer.common();

    private Http as(Stomp player) {
        return server.http().as(player.guest());
    }

    private static String round(String code, String part) {
        return "/api/rooms/" + code + "/rounds/1" + part;
    }

    private List<String> reviewed(String code, Stomp player) {
        return as(player)
                .get(round(code, "/review"))
                .expect(200)
                .get("boards")
                .valueStream()
                .map(board ->
                        board.get("name").asString() + " " + board.get("notes").size())
                .toList();
    }

    @Test
    void whoeverIsDoneGetsTheReviewOfTheBoardsThatTheyMaySee() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "wordle", "challenge", true)) {
            room.start()
                    .play(room.ana(), "adieu")
                    .play(room.ben(), "tears", "tears", "tears", "tears", "tears", "tears");
            assertThat(as(room.ana()).get(round(room.code(), "/review")).status())
                    .isEqualTo(409);
            assertThat(server.http().get(round(room.code(), "/review")).status())
                    .isEqualTo(409);
            assertThat(reviewed(room.code(), room.ben())).containsExactly("Ben 6");

            room.play(
                    room.ana(),
                    room.forBen().board(room.ben().id()).get("solution").asString());

            assertThat(reviewed(room.code(), room.ana())).containsExactly("Ana 2", "Ben 6");
            assertThat(reviewed(room.code(), room.ben())).containsExactly("Ben 6");
            assertThat(as(room.ana()).get(round(room.code(), "")).status()).isEqualTo(409);
        }
    }

    @Test
    void anOrdinaryRaceKeepsItsReviewAndItsPuzzleUntilItEnds() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "wordle")) {
            room.start().play(room.ben(), "tears").send(room.ben(), "resign");

            assertThat(as(room.ben()).get(round(room.code(), "/review")).status())
                    .isEqualTo(409);
            assertThat(as(room.ben()).post(round(room.code(), "/challenge"), "").status())
                    .isEqualTo(409);
        }
    }

    @Test
    void aFinishedBridgeBecomesAChallengeOnTheSameBridgeWithEveryFall() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "bridge", "pace", "race", "bridgeLength", 12)) {
            room.start().cross(room.ana(), room.forAna());
            room.send(room.ana(), "end");
            int tries = room.forAna().board(room.ana().id()).get("tries").asInt();
            String way = room.forAna().room().at("/round/solution").asString();

            String code = as(room.ana())
                    .post(round(room.code(), "/challenge"), "")
                    .expect(201)
                    .get("code")
                    .asString();

            JsonNode seen = server.http().room(code);
            assertThat(seen.at("/seats/0/board/tries").asInt()).isEqualTo(tries);
            assertThat(seen.toString()).doesNotContain(way, "\"move\"");
            assertThat(reviewed(code, room.ana())).containsExactly("Ana " + (tries - 1));
            room.ben().command(code, "join", "name", "Ben").accepted();
            way.chars()
                    .forEach(step -> room.ben()
                            .command(code, "move", "move", Character.toString(step))
                            .accepted());
            assertThat(server.http().room(code).at("/seats/1/board/rank").asInt())
                    .isOne();
        }
    }

    @Test
    void aClubsWordBecomesAChallengeOnlyForAMemberWhoKnowsIt() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(
                server, "game", "wordle", "club", true, "language", "ko", "zone", TwoPlayerRoom.middayZone())) {
            room.send(room.ben(), "resign");
            room.play(room.ana(), "가나다", "가나다", "가나다", "가나다", "가나다", "가나다");

            assertThat(as(room.ben()).post(round(room.code(), "/challenge"), "").code())
                    .isEqualTo("ROUND_RUNNING");
            String code = as(room.ana())
                    .post(round(room.code(), "/challenge"), "")
                    .expect(201)
                    .get("code")
                    .asString();

            JsonNode own = as(room.ana()).room(code);
            assertThat(own.at("/round/daily")).isEqualTo(room.forAna().room().at("/round/daily"));
            assertThat(own.at("/seats/0/board/solution"))
                    .isEqualTo(room.forAna().board(room.ana().id()).get("solution"));
            assertThat(own.at("/seats/0/board/moves"))
                    .isEqualTo(room.forAna().board(room.ana().id()).get("moves"));
        }
    }
}
