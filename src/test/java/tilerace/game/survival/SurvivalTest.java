package tilerace.game.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tilerace.room.Table;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tools.jackson.databind.JsonNode;

class SurvivalTest {
    private static Table survival(String secret, Object... settings) {
        return Table.bridge(secret, "pace", "survival").configure(settings).playedBy(ANA, BEN, CY);
    }

    /** One step, with a pick for each of Ana, Ben and Cy; a dash for one who is out. */
    private static Table step(Table table, String picks) {
        List<String> players = List.of(ANA, BEN, CY);
        for (int seat = 0; seat < picks.length(); seat++) {
            if (picks.charAt(seat) != '-') {
                table.play(players.get(seat), picks.substring(seat, seat + 1));
            }
        }
        return table;
    }

    private static List<Integer> each(Table table, String field) {
        return table.seen().snapshot().get("seats").findValues(field).stream()
                .map(JsonNode::asInt)
                .toList();
    }

    private static String crossing(Table table) {
        JsonNode round = table.seen().round();
        return "step %s, pot %s, path %s".formatted(round.get("step"), round.get("pot"), round.get("path"));
    }

    @Test
    void whoeverIsOutCallsPanelsForNoCoinsAndNoStepWaitsForThem() {
        var round = step(survival("UDDU", "lives", 1), "DWW");
        assertThat(round.refusal(ANA, "W")).isEqualTo("BAD_MOVE");

        round.play(ANA, "D");
        assertThat(round.refusal(ANA, "U")).isEqualTo("NOT_YOUR_TURN");
        assertThat(round.seen(BEN).board(ANA).has("pick")).isFalse();
        step(step(round, "-DW"), "-WW");
        step(round, "DWW");

        assertThat(round.seen().board(ANA).get("calls")).hasToString("{\"made\":2,\"right\":1}");
        assertThat(round.seen().drawn(ANA)).isEqualTo("failed 1: D X");
        assertThat(each(round, "points")).containsExactly(0, 60, 0);
        assertThat(round.seen().ranks()).containsExactly(0, 1, 0);
    }

    @Test
    void whoeverHoldsTakesThePotAndWhoeverFallsLosesALife() {
        var round = survival("UDD");
        assertThat(crossing(round)).isEqualTo("step 1, pot 30, path \"\"");

        step(round, "UDw");

        assertThat(each(round, "points")).containsExactly(30, 0, 0);
        assertThat(each(round, "lives")).containsExactly(3, 2, 3);
        assertThat(List.of(ANA, BEN, CY))
                .map(round.seen()::drawn)
                .containsExactly("playing 1: U O", "playing 1: D X", "playing 1: W O");
        assertThat(crossing(round)).isEqualTo("step 2, pot 30, path \"U\"");
    }

    @Test
    void aPotThatNobodyWinsCarriesOverAndIsSharedRoundedDown() {
        var round = step(step(survival("UDDU"), "WWW"), "UWW");
        assertThat(crossing(round)).isEqualTo("step 3, pot 90, path \"UD\"");
        assertThat(each(step(round, "DDW"), "points")).containsExactly(45, 45, 0);

        var four = Table.bridge("UDD", "pace", "survival").playedBy(ANA, BEN, CY, HOST);
        assertThat(each(step(four, "UUU").play(HOST, "W"), "points")).containsExactly(13, 13, 13, 0);
    }

    @Test
    void theLastLifeHalvesThePointsAndTheOthersGoOn() {
        var round = step(step(survival("UDD", "lives", 1), "UUW"), "UWW");

        assertThat(round.seen().drawn(ANA)).isEqualTo("failed 1: U O, U X");
        assertThat(each(round, "points")).containsExactly(7, 15, 0);
        assertThat(round.seen().onTurn()).containsExactly(BEN, CY);
        assertThat(crossing(round))
                .as("a board that is out still adds to the pot")
                .contains("pot 60");
        assertThat(round.seen().ranks()).containsOnly(0);
    }

    @Test
    void allWithPointsAreRankedWhetherTheyCrossedOrNot() {
        var round = step(step(step(survival("UDD", "lives", 1), "UUW"), "UWW"), "-WW");

        assertThat(round.seen().snapshot().findValuesAsString("status")).containsExactly("failed", "solved", "solved");
        assertThat(round.seen().ranks()).containsExactly(2, 1, 0);
        assertThat(round.seen().scores()).containsExactly(2, 3, 0);
        assertThat(crossing(round)).isEqualTo("step 3, pot 60, path \"UDD\"");
    }

    @Test
    void levelBoardsShareARankAndAFallOnTheLastStepStillCrosses() {
        var round = step(step(step(survival("UDD"), "UUW"), "WWW"), "UUD");

        assertThat(round.seen().drawn(ANA)).isEqualTo("solved 1: U O, W O, U X");
        assertThat(round.seen().ranks()).containsExactly(2, 2, 1);
    }

    @Test
    void itEndsWhenNobodyIsLeft() {
        var round = step(survival("UDD", "lives", 1), "DDD");

        assertThat(round.seen().types()).endsWith("picked", "revealed", "ended");
        assertThat(round.seen().ranks()).containsOnly(0);
    }

    @Test
    void aMissedClockIsAWaitAndTwoInARowQuit() {
        var round = step(survival("UDDUU"), "UWW");
        step(round, "-WW").afterSeconds(13);
        assertThat(round.seen().drawn(ANA)).isEqualTo("playing 1: U O, W O");

        step(step(round, "WWW"), "-WW").afterSeconds(13);
        assertThat(round.seen().onTurn()).as("a pick between two misses").contains(ANA);

        step(round, "-WW").afterSeconds(13);
        assertThat(round.seen().drawn(ANA)).startsWith("quit");
        assertThat(each(round, "points")).containsExactly(15, 0, 0);
    }

    @Test
    void showingARevealCostsNoTime() {
        var round = survival("UDD");
        assertThat(round.seen().secondsUntil("turnEndsAt")).isEqualTo(10);
        assertThat(step(round, "UUU").seen().secondsUntil("turnEndsAt")).isEqualTo(13);
    }

    @Test
    void quittingHalvesButAnEndDoesNot() {
        var round = step(step(survival("UDD"), "UUU"), "DD");
        round.run(CY, new Rounds.Resign(null));
        assertThat(round.seen().types()).endsWith("resigned", "revealed");

        round.run(BEN, new Seating.Leave()).end();

        assertThat(each(round, "points")).containsExactly(25, 12, 5);
        assertThat(round.seen().ranks()).containsExactly(1, 2, 3);
        assertThat(round.seen().drawn(ANA)).startsWith("failed");
    }

    @Test
    void aPickIsSecretAndFinal() {
        var round = step(survival("UDD"), "D");

        assertThat(round.seen(BEN).board(ANA).has("pick")).isFalse();
        assertThat(round.seen(BEN).board(ANA).get("picked").asBoolean()).isTrue();
        assertThat(round.refusal(ANA, "U")).isEqualTo("NOT_YOUR_TURN");
        assertThat(round.refusal(BEN, "R")).isEqualTo("BAD_MOVE");
    }

    @Test
    void livesPointsAndThePathShowEvenWhereMovesDoNot() {
        assertThat(survival("UDD").seen().round().at("/settings/rivalsSee").asString())
                .isEqualTo("moves");
        var round = step(survival("UDD", "rivalsSee", "progress"), "UDW");

        assertThat(round.seen().drawn(BEN)).isEqualTo("playing 1: ? ?");
        assertThat(each(round, "lives")).containsExactly(3, 2, 3);
        assertThat(each(round, "points")).containsExactly(30, 0, 0);
        assertThat(crossing(round)).endsWith("\"U\"");
    }

    @Test
    void aLatecomerWaitsAndARestartKeepsThePicksAndThePot() {
        var round = step(step(survival("UDD"), "WWW"), "DU").seat(HOST).restartAfter(Duration.ofHours(1));

        assertThat(round.refusal(HOST, "D")).isEqualTo("NOT_PLAYING");
        assertThat(each(step(round, "--W"), "points")).containsExactly(60, 0, 0);
    }

    @Test
    void onlyTheBridgeHasIt() {
        assertThat(Table.wordle("spill").refusal(HOST, new Hosting.Configure(Map.of("pace", "survival"))))
                .isEqualTo("BAD_SETTINGS");
        assertThat(Table.bridge("UDD", "pace", "lockstep").playedBy(ANA).refusal(ANA, "W"))
                .isEqualTo("BAD_MOVE");
    }
}
