package tilerace.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Follower;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tools.jackson.databind.JsonNode;

/** Whole rounds over real sockets. */
class RoundsTest {
    private final TestServer server = TestServer.common();

    /** Today's word is no secret from someone who plays it in another room. */
    private String todaysWord(String zone) {
        try (TwoPlayerRoom scout =
                TwoPlayerRoom.on(server, "game", "wordle", "zone", zone).start()) {
            scout.send(scout.ana(), "end");
            return scout.watched().round().get("solution").asString();
        }
    }

    @Test
    void aWordRaceShowsEachViewerTheirOwnViewOnSocketAndHttp() {
        String word = todaysWord(TwoPlayerRoom.middayZone());
        try (TwoPlayerRoom party = TwoPlayerRoom.on(server, "game", "wordle", "zone", TwoPlayerRoom.middayZone())
                .start()) {
            party.play(party.ben(), "ADIEU");
            assertThat(party.forAna().messages().toString()).doesNotContain("adieu");
            assertThat(party.forBen()
                            .board(party.ben().id())
                            .at("/moves/0/move")
                            .asString())
                    .isEqualTo("adieu");

            party.play(party.ana(), word);

            party.forAna().await("snapshot", snapshot -> snapshot.toString().contains("adieu"));
            for (Stomp viewer : List.of(party.ben(), party.spectator())) {
                JsonNode overHttp = server.http().as(viewer.guest()).room(party.code());
                Follower follower = viewer == party.ben() ? party.forBen() : party.watched();
                assertThat(Follower.partsOf(overHttp)).isEqualTo(follower.room());
                assertThat(viewer.messages().toString() + overHttp).doesNotContain("\"move\":\"" + word, "solution");
            }
            party.send(party.ben(), "resign");
            assertThat(party.watched().round().get("solution").asString()).isEqualTo(word);
        }
    }

    @Test
    void refusalsNameTheCauseInTheGuestsLanguageAndLeaveTheSocketOpen() {
        try (TwoPlayerRoom party = TwoPlayerRoom.on(server, "game", "wordle", "pace", "turns", "dictionary", "strict")
                        .start();
                Stomp korean = server.connect(party.ben().guest(), "accept-language:ko")) {
            assertThat(party.ben()
                            .command(party.code(), "move", "move", "hello")
                            .message())
                    .isEqualTo("[ERROR] It is Ana's turn.");
            assertThat(korean.command(party.code(), "move", "move", "hello").message())
                    .isEqualTo("[ERROR] Ana 님의 차례예요.");
            assertThat(party.ana()
                            .command(party.code(), "move", "move", "adieu")
                            .code())
                    .isEqualTo("NOT_IN_DICTIONARY");
            assertThat(party.ana().command(party.code(), "move", "move", 7).code())
                    .isEqualTo("BAD_REQUEST");
            assertThat(party.ana().command(party.code(), "dance").code()).isEqualTo("BAD_REQUEST");
            assertThat(party.ana().command("ZZZZZZ", "start").code()).isEqualTo("NO_SUCH_ROOM");
            assertThat(party.spectator()
                            .command(party.code(), "join", "name", "Cy")
                            .code())
                    .isEqualTo("UNAUTHENTICATED");

            party.ana()
                    .command(party.code().toLowerCase(Locale.ROOT), "move", "move", "hello")
                    .accepted();

            assertThat(party.watched().await("moved").at("/seats/0/board/tries").asInt())
                    .isOne();
        }
    }

    @Test
    void theTurnClockFiresByItself() {
        try (TwoPlayerRoom party =
                TwoPlayerRoom.on(server, "game", "bridge", "turnSeconds", 2).start()) {
            long due = party.watched().await("started").at("/round/turnEndsAt").asLong();

            JsonNode missed = party.watched().await("timedOut");

            assertThat(missed.get("by").asString()).isEqualTo(party.ana().id());
            assertThat(missed.get("at").asLong()).isGreaterThanOrEqualTo(due);
        }
    }

    @Test
    void aFinishedRoundCanBeReplayedAndReviewedAndARunningOneCannot() {
        try (TwoPlayerRoom party = TwoPlayerRoom.on(server, "game", "bridge", "pace", "race", "bridgeLength", 12)
                .start()) {
            String round = "/api/rooms/" + party.code() + "/rounds/1";
            party.cross(party.ana(), party.forAna());
            assertThat(server.http().get(round).status()).isEqualTo(409);
            assertThat(server.http().get(round + "/review").status()).isEqualTo(409);
            party.send(party.ana(), "end");
            JsonNode atTheEnd = party.watched().room();
            party.start();

            Follower replay = new Follower();
            server.http().get(round).expect(200).get("events").forEach(replay::accept);
            JsonNode notes = server.http().get(round + "/review").expect(200).at("/boards/0/notes");

            assertThat(replay.room()).isEqualTo(atTheEnd);
            assertThat(notes.findValuesAsString("verdict"))
                    .isEqualTo(Collections.nCopies(
                            atTheEnd.at("/round/solution")
                                    .asString()
                                    .replace("U", "")
                                    .length(),
                            "unlucky"));
            assertThat(server.http()
                            .get("/api/rooms/" + party.code() + "/rounds/3")
                            .code())
                    .isEqualTo("NO_SUCH_ROUND");
        }
    }

    @Test
    void onlyListedRoomsAreListed() {
        try (TwoPlayerRoom party = TwoPlayerRoom.on(server, "game", "bridge")) {
            Supplier<List<String>> listed =
                    () -> server.http().get("/api/rooms").expect(200).findValuesAsString("code");
            assertThat(listed.get()).doesNotContain(party.code());

            party.send(party.ana(), "configure", "settings", Map.of("listed", true));
            assertThat(listed.get()).contains(party.code());

            party.send(party.ana(), "configure", "settings", Map.of("listed", false));
            assertThat(listed.get()).doesNotContain(party.code());
        }
    }

    @Test
    void aNameCrossesTheSocketAsItWasTyped() {
        try (TwoPlayerRoom party = TwoPlayerRoom.on(server, "game", "bridge")) {
            for (String name : List.of("<b>김하늘</b> 👍🏽", "\"\\n\" {0} %s")) {
                party.send(party.ana(), "join", "name", name);

                assertThat(party.watched().seat(party.ana().id()).get("name").asString())
                        .isEqualTo(name);
                assertThat(party.ben()
                                .command(party.code(), "join", "name", name)
                                .message())
                        .contains(name);
            }
        }
    }
}
