package tilerace.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Guest;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;

class GuestRoomsTest {
    private static final String MY_ROOMS = "/api/guests/me/rooms";
    private final TestServer server = TestServer.common();

    private JsonNode roomsOf(Guest guest, String query) {
        return server.http().as(guest).get(MY_ROOMS + query).expect(200).get("rooms");
    }

    @Test
    void itListsTheRoomsOfAHostAndOfASeatAndFollowsAGrant() {
        try (Stomp ben = server.newGuest();
                Stomp ana = server.newGuest();
                Stomp later = server.newGuest()) {
            String code = server.http().createRoom(ana.guest(), "game", "wordle", "challenge", true, "title", "Ours");
            ana.command(code, "start").accepted();
            ben.command(code, "join", "name", "Ben").accepted();
            ben.command(code, "move", "move", "adieu").accepted();

            assertThat(roomsOf(ana.guest(), "").toString())
                    .startsWith("[{\"code\":\"" + code
                            + "\",\"title\":\"Ours\",\"game\":\"wordle\",\"club\":false,\"challenge\":true")
                    .doesNotContain("adieu", "solution");
            assertThat(roomsOf(ben.guest(), "").at("/0/board/moves/0/move").asString())
                    .isEqualTo("adieu");

            later.command(code, "claim", "player", ben.id()).accepted();
            assertThat(roomsOf(later.guest(), "")).isEmpty();
            assertThat(roomsOf(ana.guest(), "").at("/0/claims").asInt()).isOne();
            ana.command(code, "grant", "guest", later.id()).accepted();

            assertThat(roomsOf(later.guest(), "").at("/0/name").asString()).isEqualTo("Ben");
            assertThat(roomsOf(ben.guest(), "")).isEmpty();
            assertThat(server.http().get(MY_ROOMS).status()).isEqualTo(401);
        }
    }

    @Test
    void itHoldsTheLatestFiftyAndClubsCanBeAskedForAlone() {
        Guest host = server.http().guest();
        String club = server.http().createRoom(host, "game", "wordle", "club", true);
        IntStream.range(0, 55).forEach(index -> server.http().createRoom(host, "game", "bridge"));

        assertThat(roomsOf(host, "").findValuesAsString("code")).hasSize(50).doesNotContain(club);
        assertThat(roomsOf(host, "?clubsOnly=true").findValuesAsString("code")).containsExactly(club);
    }

    @Test
    void aFlagThatIsNoBooleanIsToldWhatItTakes() {
        assertThat(server.http()
                        .as(server.http().guest())
                        .get(MY_ROOMS + "?clubsOnly=maybe")
                        .expect(400)
                        .get("detail")
                        .asString())
                .contains("clubsOnly", "true, false");
    }
}
