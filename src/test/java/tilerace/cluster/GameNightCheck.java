package tilerace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;

/** Plays a game night whose playlist was set on one node, and whose word comes from the other. */
final class GameNightCheck {
    private GameNightCheck() {}

    static void across(TestServer one, TestServer other) {
        var playlist = List.of(
                Map.of("game", "bridge", "pace", "survival"), Map.of("game", "wordle", "pace", "race", "word", "set"));
        try (TwoPlayerRoom party = TwoPlayerRoom.across(one, other, "playlist", playlist, "pauseSeconds", 120)) {
            party.start().play(party.ben(), "W").send(party.ana(), "end");
            assertThat(party.forBen().round().at("/next/game").asString()).isEqualTo("wordle");

            party.send(party.ben(), "setWord", "word", "elephant");
            party.start().play(party.ana(), "elephant");

            assertThat(other.http().room(party.code()).get("seats"))
                    .isEqualTo(one.http().room(party.code()).get("seats"))
                    .map(seat -> seat.get("score").asInt())
                    .containsExactly(2, 3);
        }
    }
}
