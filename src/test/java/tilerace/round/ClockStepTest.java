package tilerace.round;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.room.Table;
import tilerace.room.rules.Rounds;
import tools.jackson.databind.JsonNode;

/** The wall clock is set forward or back while a round runs. */
@ParameterizedClass
@ValueSource(strings = {"PT-1H", "P31D"})
record ClockStepTest(Duration step) {
    @Test
    void aTurnAndItsRoundKeepWhatTheyHadLeft() {
        var round = wordle("spill", "pace", "turns", "roundSeconds", 300)
                .playedBy(ANA, BEN)
                .afterSeconds(40)
                .clockSetBy(step);

        assertThat(round.seen().secondsUntil("turnEndsAt")).isEqualTo(5);
        assertThat(round.seen().secondsUntil("endsAt")).isEqualTo(260);
        assertThat(round.afterSeconds(4).seen().onTurn()).containsExactly(ANA);
        assertThat(round.afterSeconds(1).seen().onTurn()).containsExactly(BEN);
    }

    @Test
    void aCountdownEndsOnTimeEvenInARoundWithNoOtherClock() {
        var round = wordle("spill", "countdownSeconds", 3)
                .playedBy(ANA)
                .afterSeconds(1)
                .clockSetBy(step);

        assertThat(round.afterSeconds(1).refusal(ANA, "spill")).isEqualTo("TOO_EARLY");
        assertThat(round.afterSeconds(1).play(ANA, "spill").seen().over()).isTrue();
    }

    @Test
    void aSeriesKeepsItsPause() {
        var round =
                wordle("spill", "rounds", 2).playedBy(ANA).end().afterSeconds(4).clockSetBy(step);

        assertThat(round.seen().secondsUntil("nextAt")).isEqualTo(6);
    }

    @Test
    void aPausedRoundGoesOnWithWhatItHadLeft() {
        var round = wordle("spill", "pace", "turns")
                .playedBy(ANA, BEN)
                .afterSeconds(40)
                .run(Table.HOST, new Rounds.Pause());

        round.clockSetBy(step).afterSeconds(100).run(Table.HOST, new Rounds.Resume());

        assertThat(round.seen().secondsUntil("turnEndsAt")).isEqualTo(5);
    }

    @Test
    void aChallengeKeepsItsDays() {
        var round = wordle("spill", "challenge", true)
                .playedBy(ANA)
                .after(Duration.ofDays(2))
                .clockSetBy(step);

        assertThat(round.seen().secondsUntil("endsAt"))
                .isEqualTo(Duration.ofDays(5).toSeconds());
    }

    @Test
    void itIsNoThinkingTime() {
        var round = wordle("spill", "pace", "lockstep", "turnSeconds", 0)
                .playedBy(ANA, BEN)
                .afterSeconds(3);

        round.clockSetBy(step).afterSeconds(2).play(ANA, "hello");

        assertThat(round.seen().board(ANA).get("thinkingMillis").asLong()).isEqualTo(5000);
    }

    @Test
    void movesKeepTheirOrderInTime() {
        var round = wordle("spill").playedBy(ANA).play(ANA, "hello").afterSeconds(3);

        JsonNode moves =
                round.clockSetBy(step).play(ANA, "label").seen().board(ANA).get("moves");

        assertThat(moves.at("/1/at").asLong() - moves.at("/0/at").asLong()).isEqualTo(3000);
    }

    @Test
    void aViewerIsToldTheNewTimeWithTheNextEventAndOnlyOnce() {
        var round = wordle("spill").seat(ANA).clockSetBy(step).start().play(ANA, "hello");

        assertThat(round.seen().types()).endsWith("joined", "started", "snapshot", "moved");
    }
}
