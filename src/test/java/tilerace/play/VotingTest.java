package tilerace.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.testkit.Follower;
import tilerace.testkit.Jsons;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

class VotingTest {
    private final TestServer server = TestServer.common();

    @Test
    void inACrowdASetterWithNoSeatAndAPlayerWhoStandsUpGetTheirOwnViews() {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", "wordle", "word", "set", "pace", "turns");
                Stomp late = server.newGuest()) {
            List<Stomp> crowd =
                    Stream.generate(() -> server.connect(null)).limit(40).toList();
            crowd.forEach(spectator -> spectator.follow(room.code()));
            room.send(room.ana(), "leave", "keepHost", true);
            room.send(room.ana(), "addAudience");
            room.send(room.ana(), "setWord", "word", "zebra");
            room.start().play(room.ben(), "hello");
            Follower seen = late.follow(room.code());
            room.send(late, "join", "name", "Late");
            room.send(late, "leave");

            assertThat(room.forAna().board(room.ben().id()).at("/moves/0/move").asString())
                    .isEqualTo("hello");
            Wait.briefly().until(() -> seen.messages("snapshot").size() == 3);
            crowd.forEach(Stomp::close);
        }
    }

    @ParameterizedTest
    @CsvSource({"wordle, crane, hello", "bridge, D, U"})
    void votersSeeTheTallyAndPlayTheLeaderAndPlayersAndScreensGetOnlyTheCounts(
            String game, String loser, String winner) {
        try (TwoPlayerRoom room = TwoPlayerRoom.on(server, "game", game, "pace", "race", "voteSeconds", 2);
                Stomp one = server.newGuest();
                Stomp other = server.newGuest();
                Stomp late = server.connect(null)) {
            room.send(room.ana(), "addAudience");
            long seq = room.start().watched().seq();

            assertThat(one.command(room.code(), "vote", "id", "first", "move", loser)
                            .accepted())
                    .isEqualTo(seq);
            one.command(room.code(), "vote", "move", winner).accepted();
            one.command(room.code(), "vote", "id", "first", "move", loser).accepted();
            other.command(room.code(), "vote", "move", winner).accepted();
            assertThat(room.ben().command(room.code(), "vote", "move", loser).code())
                    .isEqualTo("NOT_AUDIENCE");

            JsonNode votes = one.follow(room.code())
                    .await("votes", news -> news.get("total").asInt() == 2);
            assertThat(votes.get("counts")).isEqualTo(Jsons.object(winner, 2));
            JsonNode covered = late.follow(room.code()).await("votes");
            assertThat(covered.get("counts")).isEmpty();
            assertThat(covered.get("covered")).hasToString("[2]");
            JsonNode moved = room.watched().await("moved");
            assertThat(moved.at("/seats/0/board/moves/0/move").asString()).isEqualTo(winner);
            assertThat(moved.get("at").asLong())
                    .isGreaterThanOrEqualTo(votes.get("closesAt").asLong());
            assertThat(room.forBen().await("moved").at("/seats/0/board/moves/0").has("move"))
                    .isFalse();
            assertThat(room.forBen().messages("votes"))
                    .contains(covered)
                    .allMatch(news -> news.get("counts").isEmpty());
        }
    }
}
