package tilerace.round;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.room.Table;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What holds for every game at every pace. */
@ParameterizedClass
@MethodSource("tilerace.round.GameAndPace#all")
record ContractTest(GameAndPace contest) {
    @Test
    void nobodyMovesDuringTheCountdownAndClocksRunFromItsEnd() {
        var round = contest.table("countdownSeconds", 3, "roundSeconds", 60, "turnSeconds", 20)
                .playedBy(ANA, BEN);

        assertThat(round.seen().onTurn()).contains(ANA);
        assertThat(round.seen().secondsUntil("endsAt")).isEqualTo(63);
        assertThat(round.seen().secondsUntil("turnEndsAt"))
                .isEqualTo(contest.pace().equals("race") ? null : Long.valueOf(23));
        assertThat(round.after(Duration.ofMillis(2999)).refusal(ANA, contest.opening()))
                .isEqualTo("TOO_EARLY");
        assertThat(round.after(Duration.ofMillis(1))
                        .play(ANA, contest.opening())
                        .seen()
                        .board(ANA)
                        .get("version")
                        .asInt())
                .isOne();
    }

    @Test
    void aRefusedMoveChangesNothing() {
        var round = contest.table().playedBy(ANA, BEN);
        var before = round.room();

        assertThat(round.refusal(ANA, "?")).isEqualTo("BAD_MOVE");
        assertThat(round.refusal(ANA, new Rounds.Move(contest.opening(), 2, 0))).isEqualTo("STALE");
        assertThat(round.refusal(ANA, new Rounds.Move(contest.opening(), 1, 1))).isEqualTo("STALE");
        assertThat(round.refusal(HOST, contest.opening())).isEqualTo("NOT_PLAYING");
        assertThat(round.refusal(ANA, new Rounds.End(1))).isEqualTo("NOT_HOST");
        assertThat(round.refusal(HOST, new Rounds.End(2))).isEqualTo("STALE");
        assertThat(round.refusal(HOST, new Rounds.Start())).isEqualTo("ROUND_RUNNING");
        assertThat(round.room()).isEqualTo(before);
    }

    @Test
    void theHostEndsARoundAndEveryoneSeesEverything() {
        var round = contest.table("rivalsSee", "progress").playedBy(ANA).play(ANA, contest.opening());
        assertThat(round.seen().drawn(ANA)).isEqualTo("playing 1: ? ?");

        round.end();

        assertThat(round.seen().drawn(ANA)).startsWith("failed 1: " + contest.opening());
        assertThat(round.seen().last().at("/round/solution").asString()).isEqualTo(contest.secret());
        assertThat(round.refusal(ANA, contest.opening())).isEqualTo("NO_ROUND");
    }

    @Test
    void roundSecondsEndsIt() {
        var round = contest.table("roundSeconds", 5).playedBy(ANA, BEN);

        assertThat(round.afterSeconds(4).seen().over()).isFalse();
        assertThat(round.afterSeconds(1).seen().last().get("seats")).hasSize(2);
        assertThat(round.seen().over()).isTrue();
    }

    @Test
    void leavingResignsAndRejoiningDoesNotReopen() {
        var round = contest.table().playedBy(ANA, BEN).run(ANA, new Seating.Leave());
        assertThat(round.seen().seat(ANA).get("left").asBoolean()).isTrue();
        assertThat(round.seen().onTurn()).containsExactly(BEN);

        round.seat(ANA);

        assertThat(round.seen().board(ANA).get("status").asString()).isEqualTo("quit");
        assertThat(round.refusal(ANA, new Rounds.Resign(null))).isEqualTo("NOT_PLAYING");
        assertThat(round.run(BEN, new Seating.Leave()).seen().over()).isTrue();
        assertThat(contest.supplied(round, contest.secret()).start().seen().ids())
                .containsExactly(ANA);
    }

    @Test
    void twoWorldsWithTheSameResultsLookTheSameUntilTheEnd() {
        for (int seed = 0; seed < 12; seed++) {
            String sight = seed % 2 == 0 ? "results" : "progress";
            var one = new RandomPlay(contest, false, seed, sight).round();
            var other = new RandomPlay(contest, true, seed, sight).round();

            // Cy has a board and makes no move.
            for (String viewer : contest.outsiders()) {
                assertThat(withPathSwappedBack(beforeTheEnd(other, viewer)))
                        .as("seed %d, for %s", seed, viewer)
                        .isEqualTo(beforeTheEnd(one, viewer));
                assertThat(other.seen(viewer).last())
                        .isNotEqualTo(one.seen(viewer).last());
            }
        }
    }

    @Test
    void aPlayerLearnsNothingOfTheSecretBeyondTheResults() {
        boolean bridge = contest.game().equals("bridge");
        var worlds = contest.twinWorlds()
                .map(table -> table.configure("rivalsSee", "moves")
                        .playedBy(ANA)
                        .play(
                                ANA,
                                contest.opening(),
                                bridge ? "U" : contest.moves().get(1)))
                .toList();

        assertThat(worlds.get(0).receivedBy(ANA)).isEqualTo(worlds.get(1).receivedBy(ANA));
    }

    /** Survival shows everyone the panels of the steps that were played, and the other world has the other ones. */
    private List<JsonNode> withPathSwappedBack(List<JsonNode> messages) {
        List<JsonNode> copies =
                messages.stream().<JsonNode>map(JsonNode::deepCopy).toList();
        for (JsonNode message : copies) {
            if (message.get("round") instanceof ObjectNode round && round.has("path")) {
                round.put("path", contest.in(true, round.get("path").asString()));
            }
        }
        return copies;
    }

    private static List<JsonNode> beforeTheEnd(Table table, String viewer) {
        return table.receivedBy(viewer).stream()
                .takeWhile(message -> !message.get("type").asString().equals("ended"))
                .toList();
    }
}
