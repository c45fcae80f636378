package tilerace.room.format;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.wordle;

import org.junit.jupiter.api.Test;
import tilerace.room.Table;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Seating;

class SeriesTest {
    private final Table series =
            wordle("spill", "pace", "turns", "rounds", 2).playedBy(ANA, BEN).play(ANA, "spill");

    @Test
    void theNextRoundStartsByItselfAfterThePause() {
        assertThat(series.afterSeconds(9).seen().secondsUntil("nextAt")).isEqualTo(1);

        assertThat(series.afterSeconds(1).seen().round().get("series")).hasToString("{\"number\":2,\"of\":2}");
        assertThat(series.seen().over()).isFalse();
    }

    @Test
    void theLastRoundEndsOnTotalsAndANewSeriesStartsFromZero() {
        series.start().play(BEN, "hello").play(ANA, "spill").afterSeconds(600);
        assertThat(series.seen().scores()).containsExactly(4, 0);
        assertThat(series.seen().over()).isTrue();

        series.start();

        assertThat(series.seen().scores()).containsExactly(0, 0);
        assertThat(series.seen().round().at("/series/number").asInt()).isOne();
        assertThat(series.seen().round().get("number").asInt()).isEqualTo(3);
    }

    @Test
    void changingTheNumberOfRoundsStopsItAndOtherChangesDoNot() {
        assertThat(series.configure("hardMode", true).seen().secondsUntil("nextAt"))
                .isEqualTo(10);

        series.configure("rounds", 0).afterSeconds(600);

        assertThat(series.seen().round().has("series")).isFalse();
        assertThat(series.start().seen().scores()).containsExactly(2, 0);
    }

    @Test
    void itStopsWhenEveryoneHasLeft() {
        series.run(ANA, new Seating.Leave()).run(BEN, new Seating.Leave()).afterSeconds(600);

        assertThat(series.seen().round().get("number").asInt()).isOne();
        assertThat(series.seen().secondsUntil("nextAt")).isNull();
    }

    @Test
    void aSeriesThatIsMadeLongerGoesOnWithItsTotals() {
        series.run(Table.HOST, new Hosting.Configure(Table.fields("rounds", 5))).afterSeconds(10);
        assertThat(series.seen().round().get("series")).hasToString("{\"number\":2,\"of\":5}");
        assertThat(series.seen().scores()).containsExactly(2, 0);
    }

    @Test
    void aSeriesThatIsCutToTheRoundsPlayedEndsOnItsPodium() {
        series.run(Table.HOST, new Hosting.Configure(Table.fields("rounds", 1))).afterSeconds(600);
        assertThat(series.seen().round().get("series")).hasToString("{\"number\":1,\"of\":1}");
        assertThat(series.seen().over()).isTrue();
        assertThat(series.seen().scores()).containsExactly(2, 0);
    }
}
