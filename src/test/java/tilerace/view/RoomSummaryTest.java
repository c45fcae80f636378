package tilerace.view;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.HOST;

import java.time.Duration;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import tilerace.room.Table;
import tilerace.room.rules.Rounds;

class RoomSummaryTest {
    @Test
    void aPausedRoundOutlastsTheTimeAtWhichItWouldHaveEnded() {
        Table table = Table.wordle("spill", "roundSeconds", 10)
                .playedBy(ANA)
                .run(HOST, new Rounds.Pause())
                .afterSeconds(60);

        assertThat(RoomSummary.of(table.room(), ANA, table.now()).playing()).isTrue();
    }

    @Test
    void aClubThatNobodyHasOpenedTodayShowsTodaysTruth() {
        Table club =
                Table.wordle("spill", "club", true).seat(Table.ANA, Table.BEN).play(Table.ANA, "spill");
        IntFunction<RoomSummary> afterDays = days -> RoomSummary.of(
                club.room(), Table.ANA, club.now() + Duration.ofDays(days).toMillis());

        assertThat(afterDays.apply(0))
                .extracting("done", "players", "playing", "record.streak")
                .containsExactly(1, 2, true, 1);
        assertThat(afterDays.apply(1))
                .extracting("done", "board", "daily", "record.streak")
                .containsExactly(0, null, null, 1);
        assertThat(afterDays.apply(2).record().streak()).isZero();
    }
}
