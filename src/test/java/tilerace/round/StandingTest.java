package tilerace.round;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.bridge;
import static tilerace.room.Table.wordle;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.room.Table;
import tilerace.room.rules.Rounds;

/** The order of the boards that have no rank yet. */
class StandingTest {

    private static List<String> standings(Table table, String... players) {
        return Stream.of(players)
                .map(player -> table.seen().board(player).get("standing").toString())
                .toList();
    }

    @Test
    void inARaceTheBestGuessLeadsAndWhoeverGivesUpHoldsNoPlace() {
        var race = wordle("spill").playedBy(ANA, BEN, CY);

        race.play(ANA, "spell", "crane").play(BEN, "hello").play(CY, "spell").run(CY, new Rounds.Resign(null));

        assertThat(standings(race, ANA, BEN, CY)).containsExactly("[1,8]", "[1,3]", "[0]");
    }

    @Test
    void itTellsNothingWhereRivalsSeeNoResults() {
        var race = wordle("spill", "rivalsSee", "progress").playedBy(ANA, BEN).play(ANA, "spell");

        assertThat(standings(race, ANA, BEN)).containsOnly("[1]");
    }

    @Test
    void allAtOnceOnTheBridgeFewerStepsShortLeadsEvenAfterTheEnd() {
        var round = bridge("UDDU", "pace", "lockstep").playedBy(ANA, BEN);
        round.play(ANA, "D").play(BEN, "U").play(BEN, "D", "U");
        round.play(ANA, "R").play(BEN, "R").play(ANA, "U").play(BEN, "U");

        assertThat(standings(round, ANA, BEN)).containsExactly("[1,-4,1]", "[1,-2,1]");
        assertThat(standings(round.end(), ANA, BEN)).containsExactly("[0,-4,1]", "[0,-2,1]");
    }

    @Test
    void inSurvivalEqualCoinsAreLevelAndHoldAPlaceForOneWhoIsOut() {
        var round = bridge("UDDU", "pace", "survival").playedBy(ANA, BEN, CY);
        round.play(ANA, "U").play(BEN, "U").play(CY, "W");
        round.play(ANA, "U").play(BEN, "W").play(CY, "W");

        assertThat(standings(round, ANA, BEN, CY)).containsExactly("[1,15]", "[1,15]", "[1,0]");
        assertThat(standings(round.run(ANA, new Rounds.Resign(null)), ANA)).containsExactly("[1,7]");
    }

    @Test
    void inAClubABoardThatIsUnderWayHoldsNoPlace() {
        assertThat(standings(wordle("spill", "club", true).seat(ANA).play(ANA, "hello"), ANA))
                .containsExactly("[0,3]");
    }
}
