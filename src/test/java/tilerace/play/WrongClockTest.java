package tilerace.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.SettableClock;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.time.MachineClock;
import tools.jackson.databind.JsonNode;

/** A real server whose machine's clock is set while it runs. */
class WrongClockTest {
    private final SettableClock machine = new SettableClock(MachineClock.system()::monotonic);

    @Test
    void playAndRoomsOutlastAClockThatIsAMonthAheadAndThenCorrected() {
        try (InProcessServer server = new InProcessServer().withClock(machine)) {
            server.start();
            String empty = TwoPlayerRoom.on(server, "game", "bridge").code();
            TwoPlayerRoom club =
                    TwoPlayerRoom.on(server, "game", "wordle", "club", true, "zone", TwoPlayerRoom.middayZone());
            club.play(club.ben(), "tears");
            JsonNode today = club.forBen().room().at("/round/daily");
            TwoPlayerRoom turns = TwoPlayerRoom.on(server, "game", "wordle", "pace", "turns", "turnSeconds", 600)
                    .start();

            for (Duration error : List.of(Duration.ofDays(31), Duration.ZERO)) {
                machine.setAheadBy(error);
                turns.forBen()
                        .awaitRoom(room ->
                                Math.abs(room.at("/round/turnEndsAt").asLong() - machine.wall() - 570_000) <= 30_000);
                club.forBen().awaitRoom(room -> room.at("/round/daily").equals(today) == error.isZero());
            }

            turns.play(turns.ana(), "adieu");
            assertThat(server.http().room(empty).get("at").asLong()).isCloseTo(machine.wall(), within(30_000L));
            assertThat(server.log()).containsOnlyOnce("set forward by 31d,").containsOnlyOnce("set back by 31d,");
            club.play(club.ben(), "adieu");
            club.send(club.ana(), "end");
            String rounds = "/api/rooms/" + club.code() + "/rounds/";
            assertThat(server.http().get(rounds + "3/review").json().at("/boards/0/notes"))
                    .hasSize(2);
            assertThat(server.http().get(rounds + "2/review").status()).isEqualTo(200);
            assertThat(server.http().get(rounds + "2").json().toString())
                    .contains("playing")
                    .doesNotContain("solution");
        }
    }
}
