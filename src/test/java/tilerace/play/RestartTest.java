package tilerace.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Follower;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tools.jackson.databind.JsonNode;

class RestartTest {
    @Test
    void everyKindOfRoomGoesOnAfterARestartMidRound() {
        try (TestServer server = TestServer.inProcess(TestServer.NO_RATE_LIMITS, "--tilerace.host-grace=1s")) {
            TwoPlayerRoom race = TwoPlayerRoom.on(server, "game", "wordle").start();
            long moved = race.send(race.ana(), "move", "id", "first", "move", "adieu");
            TwoPlayerRoom lockstep = TwoPlayerRoom.on(
                            server, "game", "wordle", "pace", "lockstep", "rounds", 2, "turnSeconds", 0)
                    .start();
            lockstep.play(lockstep.ana(), "adieu");
            TwoPlayerRoom club =
                    TwoPlayerRoom.on(server, "game", "wordle", "club", true, "zone", TwoPlayerRoom.middayZone());
            club.play(club.ben(), "tears");
            TwoPlayerRoom withBot = TwoPlayerRoom.on(server, "game", "bridge", "turnSeconds", 0);
            withBot.send(withBot.ana(), "addBot", "skill", "normal");
            withBot.start().send(withBot.ben(), "resign");

            TwoPlayerRoom ownWords = TwoPlayerRoom.on(server, "game", "wordle", "word", "set");
            String list = "/api/rooms/" + ownWords.code() + "/words";
            server.http().as(ownWords.ana().guest()).put(list, "토끼 - rabbit").expect(200);
            ownWords.send(ownWords.ben(), "setWord", "word", "elephant", "hint", "big");

            server.restart();

            assertThat(server.http().as(ownWords.ana().guest()).get(list).body())
                    .isEqualTo("{\"words\":[{\"word\":\"토끼\",\"meaning\":\"rabbit\"}]}");
            server.connect(ownWords.ana().guest())
                    .command(ownWords.code(), "start")
                    .accepted();
            assertThat(server.http()
                            .room(ownWords.code())
                            .at("/round/puzzle/hint")
                            .asString())
                    .isEqualTo("big");

            for (TwoPlayerRoom party : List.of(race, club)) {
                assertThat(Follower.partsOf(
                                server.http().as(party.ben().guest()).room(party.code())))
                        .isEqualTo(party.forBen().room());
            }
            Stomp ana = server.connect(race.ana().guest());
            assertThat(ana.command(race.code(), "move", "id", "first", "move", "adieu")
                            .accepted())
                    .isEqualTo(moved);

            server.connect(lockstep.ben().guest())
                    .command(lockstep.code(), "move", "move", "tears")
                    .accepted();
            JsonNode revealed = server.http().as(lockstep.ana().guest()).room(lockstep.code());
            assertThat(revealed.at("/seats/0/board/moves/0/move").asString()).isEqualTo("adieu");
            assertThat(revealed.at("/round/series/of").asInt()).isEqualTo(2);

            Stomp rival = server.connect(withBot.ana().guest());
            Follower resumed = rival.follow(withBot.code());
            rival.command(withBot.code(), "resign").accepted();
            assertThat(resumed.await("moved").get("by").asString()).startsWith("bot-");

            // Ana has not come back to watch her room, so it passes to Ben.
            Follower heir = server.connect(race.ben().guest()).follow(race.code());
            heir.awaitRoom(room -> room.get("host").asString().equals(race.ben().id()));
        }
    }

    @Test
    void aRestartClearsAnOpenVoteAndTakesNewOnes() {
        try (TestServer server = TestServer.inProcess()) {
            TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "wordle", "voteSeconds", 120);
            room.send(room.ana(), "addAudience");
            room.start().send(server.newGuest(), "vote", "move", "adieu");

            server.restart();

            Stomp viewer = server.newGuest();
            Follower ballot = viewer.follow(room.code());
            room.send(viewer, "vote", "move", "tears");
            assertThat(ballot.await("votes").get("counts")).hasToString("{\"tears\":1}");
        }
    }
}
