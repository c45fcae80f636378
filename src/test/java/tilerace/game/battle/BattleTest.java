package tilerace.game.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.game.Lists;
import tilerace.room.PastRounds;
import tilerace.room.Pupil;
import tilerace.room.SeenRoom;
import tilerace.room.Table;
import tilerace.room.rules.Challenges;
import tilerace.room.rules.Claiming;
import tilerace.room.rules.Moderation;
import tilerace.room.rules.Pupils;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tools.jackson.databind.JsonNode;

/** Every word is "spill". Ana hunts Ben, who hunts Cy, who hunts Ana. */
class BattleTest {
    private static final String[] SIX_MISSES = {"mount", "mount", "mount", "mount", "mount", "mount"};

    private static Table battle(Object... settings) {
        return wordle("spill", "pace", "battle").configure(settings);
    }

    /** In seat order: the seconds on each clock, or else "down" or the board's status. */
    private static String clocks(Table table) {
        SeenRoom seen = table.seen();
        return String.join(" ", Lists.map(seen.ids(), id -> {
            JsonNode board = seen.board(id);
            return board.has("lifeEndsAt")
                    ? "" + (board.get("lifeEndsAt").asLong() - table.now()) / 1000
                    : board.has("down") && !seen.over()
                            ? "down"
                            : board.path("status").asString("-");
        }));
    }

    private static List<String> targets(Table table) {
        return Lists.map(
                table.seen().ids(), id -> table.seen().board(id).path("target").asString("-"));
    }

    /** Ben is down 20 s into a Battle of 60, by Ana's hits. */
    private static Table benDown() {
        return battle("lifeSeconds", 60).playedBy(ANA, BEN, CY).afterSeconds(20).play(ANA, "spill", "spill", "spill");
    }

    @Test
    void eachPlaceAddsFourSecondsOnceInEachWord() {
        Table table = battle().playedBy(ANA, BEN, CY).afterSeconds(60);

        assertThat(clocks(table.play(ANA, "spore"))).isEqualTo("68 60 60");
        assertThat(clocks(table.play(ANA, "mount", "spark"))).isEqualTo("68 60 60");
        assertThat(clocks(table.play(ANA, "spill"))).isEqualTo("90 45 60");
        assertThat(clocks(table.play(ANA, "spore"))).isEqualTo("98 45 60");
    }

    @Test
    void aTargetWhoMovesToAnotherDeviceIsStillHit() {
        Table table = battle().seat(ANA).run(Table.HOST, new Pupils.PutRoster(List.of(new Pupil("Omar", "BBB333"))));
        table.run(BEN, new Seating.Join(null, null, "BBB333")).start().run(CY, new Seating.Join(null, null, "BBB333"));

        assertThat(targets(table)).containsExactly(CY, ANA);
        assertThat(clocks(table.play(ANA, "spill"))).isEqualTo("120 105");
    }

    /** It would carry all the words that were dealt, and with them a teacher's whole list. */
    @Test
    void aBattleMakesNoChallenge() {
        Table table = battle().playedBy(ANA).play(ANA, "spill").end();

        assertThatThrownBy(() -> Challenges.settingsFor(table.room().state().round(), table.catalog()))
                .hasMessageContaining("makes no challenge");
    }

    @Test
    void aClockStartsAfterTheCountdownAndNeverHoldsMore() {
        Table table = battle("countdownSeconds", 3).playedBy(ANA, BEN).afterSeconds(8);

        assertThat(clocks(table.play(ANA, "spill"))).isEqualTo("120 100");
        assertThat(table.seen().board(ANA).get("gainMillis").asInt()).isEqualTo(5000);
    }

    @Test
    void failingAWordCostsTenSecondsAndCanBringYouDown() {
        Table table = battle("lifeSeconds", 20).playedBy(ANA, BEN, CY);

        assertThat(clocks(table.play(ANA, SIX_MISSES))).isEqualTo("10 20 20");
        assertThat(clocks(table.play(ANA, SIX_MISSES))).isEqualTo("down 20 20");
    }

    @Test
    void aHitDoesNotMakeTheVictimsMoveStale() {
        Table table = benDown();

        assertThat(table.run(BEN, new Rounds.Move("mount", 1, 0)).seen().drawn(BEN))
                .startsWith("playing 1");
    }

    @Test
    void aPlayerWhoIsDownLeavesTheRingAndComesBackOnce() {
        Table table = benDown();
        assertThat(targets(table)).containsExactly(CY, "-", ANA);
        assertThat(clocks(table.play(BEN, "spore").play(BEN, "mount"))).isEqualTo("60 down 40");

        assertThat(clocks(table.play(BEN, "spill"))).isEqualTo("60 45 40");
        assertThat(targets(table)).containsExactly(BEN, CY, ANA);

        assertThat(clocks(table.afterSeconds(1).play(ANA, "spill", "spill", "spill")))
                .isEqualTo("60 failed 39");
        assertThat(table.seen().board(BEN).get("falls").toString())
                .isEqualTo("[{\"by\":\"Ana\",\"millis\":20000},{\"by\":\"Ana\",\"millis\":21000}]");
    }

    @Test
    void aComebackGivesNoMoreThanAFullClock() {
        Table table = battle("lifeSeconds", 10).playedBy(ANA, BEN, CY).play(ANA, "spill");

        assertThat(clocks(table.play(BEN, "spill"))).isEqualTo("10 10 10");
    }

    @Test
    void inSuddenDeathNothingAddsTimeAndNobodyStandsUpButHitsLand() {
        Table table = benDown();
        for (int exchange = 0; exchange < 10; exchange++) {
            table.play(ANA, "spill").play(CY, "spill").afterSeconds(10);
        }
        assertThat(clocks(table)).isEqualTo("35 down 50");

        assertThat(clocks(table.play(BEN, "spill").play(ANA, "spore", "spill"))).isEqualTo("35 down 35");
    }

    @Test
    void theLastOneStandingWinsAndTheOthersRankByWhenTheyLastWentDown() {
        Table table = benDown().afterSeconds(40);

        assertThat(clocks(table)).isEqualTo("solved failed failed");
        assertThat(table.seen().ranks()).containsExactly(1, 3, 2);
        assertThat(table.seen().scores()).containsExactly(3, 1, 2);
        assertThat(table.seen().board(CY).at("/falls/0").has("by")).isFalse();
        assertThat(table.seen().round().get("solutions")).hasSize(4);
        assertThat(PastRounds.review(table, 1, BEN).boards().get(0).notes()).hasSize(3);
    }

    @Test
    void thoseWhoGoDownTogetherShareARankEvenTheFirst() {
        assertThat(battle().playedBy(ANA, BEN, CY).afterSeconds(120).seen().ranks())
                .containsExactly(1, 1, 1);
    }

    @Test
    void aDuelHasNoComebackAndGivingUpEndsIt() {
        assertThat(clocks(battle("lifeSeconds", 15).playedBy(ANA, BEN).play(ANA, "spill")))
                .isEqualTo("solved failed");
        assertThat(battle().playedBy(ANA, BEN)
                        .run(ANA, new Rounds.Resign(null))
                        .seen()
                        .ranks())
                .containsExactly(0, 1);
    }

    @Test
    void anEarlyEndRanksThoseWhoStandByTheirTime() {
        assertThat(benDown().end().seen().ranks()).containsExactly(1, 3, 2);
    }

    @Test
    void aloneYouPlayUntilYourClockRunsOut() {
        Table table = battle().playedBy(ANA).afterSeconds(100).play(ANA, "spill");

        assertThat(clocks(table.afterSeconds(49))).isEqualTo("1");
        assertThat(clocks(table.afterSeconds(1))).isEqualTo("solved");
        assertThat(table.start().afterSeconds(120).seen().ranks()).containsExactly(0);
    }

    @Test
    void aPauseAnOutageAndAStepOfTheClockCostNoTime() {
        Table table = benDown().run(HOST, new Rounds.Pause()).afterSeconds(500).run(HOST, new Rounds.Resume());
        assertThat(clocks(table)).isEqualTo("60 down 40");
        assertThat(clocks(table.restartAfter(Duration.ofHours(1)))).isEqualTo("60 down 40");
        assertThat(clocks(table.clockSetBy(Duration.ofHours(-5)))).isEqualTo("60 down 40");

        assertThat(table.seen().board(BEN).get("suddenDeathAt").asLong() - table.now())
                .isEqualTo(100_000);
        assertThat(clocks(table.play(BEN, "spill").afterSeconds(40))).isEqualTo("20 5 down");
    }

    @Test
    void aKickClosesTheRingUntilItIsLifted() {
        Table table = battle().playedBy(ANA, BEN, CY).run(HOST, new Moderation.Kick(BEN));
        assertThat(targets(table)).containsExactly(CY, "-", ANA);

        assertThat(targets(table.run(HOST, new Moderation.Unkick(BEN)))).containsExactly(BEN, CY, ANA);
    }

    @Test
    void aSeatThatIsGivenBackIsStillHunted() {
        Table table =
                battle().playedBy(ANA, BEN).run(CY, new Claiming.Claim(BEN)).run(HOST, new Claiming.Grant(CY));

        assertThat(clocks(table.play(ANA, "spill"))).isEqualTo("120 105");
    }

    @Test
    void aLatecomerWaits() {
        assertThat(battle().playedBy(ANA, BEN).seat(CY).refusal(CY, "spill")).isEqualTo("NOT_PLAYING");
    }
}
