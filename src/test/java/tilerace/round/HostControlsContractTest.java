package tilerace.round;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.room.Table;
import tilerace.room.rules.Moderation;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tilerace.room.rules.Teams;
import tools.jackson.databind.JsonNode;

/** Pauses, teams and kicks, for every game at every pace. */
@ParameterizedClass
@MethodSource("tilerace.round.GameAndPace#all")
record HostControlsContractTest(GameAndPace contest) {
    private static List<Long> timeLeft(Table table) {
        return Arrays.asList(table.seen().secondsUntil("endsAt"), table.seen().secondsUntil("turnEndsAt"));
    }

    private static List<Integer> teams(Table table) {
        return table.seen().snapshot().get("seats").findValues("team").stream()
                .map(JsonNode::asInt)
                .toList();
    }

    @Test
    void aPauseStopsEveryClockThroughARestart() {
        var round = contest.table("roundSeconds", 60, "turnSeconds", 20)
                .playedBy(ANA, BEN)
                .afterSeconds(5);
        List<Long> before = timeLeft(round);

        round.run(HOST, new Rounds.Pause())
                .afterSeconds(600)
                .restartAfter(Duration.ofHours(2))
                .afterSeconds(600);

        assertThat(round.seen().last().get("type").asString()).isEqualTo("paused");
        assertThat(round.seen().round().get("paused").asBoolean()).isTrue();
        assertThat(round.refusal(ANA, contest.opening())).isEqualTo("PAUSED");
        assertThat(round.refusal(ANA, new Rounds.Resume())).isEqualTo("NOT_HOST");

        round.run(HOST, new Rounds.Resume());

        assertThat(round.seen().last().get("type").asString()).isEqualTo("unpaused");
        assertThat(round.seen().round().has("paused")).isFalse();
        assertThat(timeLeft(round)).isEqualTo(before);
        assertThat(round.play(ANA, contest.opening())
                        .seen()
                        .board(ANA)
                        .path("thinkingMillis")
                        .asInt(0))
                .isEqualTo(contest.pace().equals("lockstep") ? 5000 : 0);
        assertThat(round.afterSeconds(55).seen().over()).isTrue();
    }

    @Test
    void aPauseStopsTheCountdown() {
        var round = contest.table("countdownSeconds", 3)
                .playedBy(ANA, BEN)
                .afterSeconds(1)
                .run(HOST, new Rounds.Pause())
                .afterSeconds(60)
                .run(HOST, new Rounds.Resume());

        assertThat(round.refusal(ANA, contest.opening())).isEqualTo("TOO_EARLY");
        assertThat(round.seen().secondsUntil("startsAt")).isEqualTo(2);
    }

    @Test
    void aTurnThatPassesDuringAPauseGetsItsUsualTime() {
        var paused = contest.table("turnSeconds", 20)
                .playedBy(ANA, BEN, CY)
                .run(HOST, new Rounds.Pause())
                .afterSeconds(100);

        paused.run(ANA, new Seating.Leave()).afterSeconds(100).run(HOST, new Rounds.Resume());

        assertThat(paused.seen().secondsUntil("turnEndsAt"))
                .isEqualTo(contest.pace().equals("race") ? null : Long.valueOf(20));
    }

    @Test
    void aSeriesWaitsWhilePausedEvenIfItsRoundEndsMeanwhile() {
        var series = contest.table("rounds", 2)
                .playedBy(ANA, BEN)
                .run(HOST, new Rounds.Pause())
                .afterSeconds(30);
        contest.supplied(series, contest.secret())
                .end()
                .restartAfter(Duration.ofMinutes(5))
                .afterSeconds(600);
        assertThat(series.seen().round().get("number").asInt()).isOne();

        assertThat(series.run(HOST, new Rounds.Resume()).seen().secondsUntil("nextAt"))
                .isEqualTo(10);
        assertThat(series.afterSeconds(10).seen().round().get("number").asInt()).isEqualTo(2);

        series.run(HOST, new Rounds.Pause()).end();
        assertThat(series.seen().round().has("paused")).as("on the podium").isFalse();
        assertThat(series.refusal(HOST, new Rounds.Pause())).isEqualTo("NO_ROUND");
    }

    @Test
    void teamsLastThroughARoundAndARestartAndShowNoMoreOfEachOther() {
        var round = contest.table("teams", 2, "rivalsSee", "results").playedBy(ANA, BEN, CY);
        round.play(ANA, contest.opening()).restartAfter(Duration.ofMinutes(1)).seat(HOST);

        assertThat(teams(round)).containsExactly(1, 2, 1, 2);
        assertThat(round.seen(CY).board(ANA)).isEqualTo(round.seen(BEN).board(ANA));
        assertThat(round.refusal(HOST, new Teams.Assign(ANA, 2))).isEqualTo("ROUND_RUNNING");
        assertThat(round.refusal(HOST, new Teams.ShuffleTeams())).isEqualTo("ROUND_RUNNING");
        contest.supplied(round.end(), contest.secret());
        assertThat(teams(round.run(HOST, new Teams.Assign(ANA, 2)).start())).containsExactly(2, 2, 1, 2);
    }

    @Test
    void aKickedPlayerLosesTheirNameAndTheOthersPlayOn() {
        var round = contest.table().playedBy(ANA, BEN).run(HOST, new Moderation.Kick(ANA));

        assertThat(round.seen().seat(ANA).get("name").asString()).isEqualTo("Removed player");
        assertThat(round.seen().board(ANA).get("status").asString()).isEqualTo("quit");
        assertThat(round.seen().onTurn()).containsExactly(BEN);
    }
}
