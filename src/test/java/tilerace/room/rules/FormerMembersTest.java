package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import tilerace.room.RoomState;
import tilerace.room.Table;

class FormerMembersTest {
    private static final Duration DAY = Duration.ofDays(1);

    private final Table series =
            wordle("spill", "pace", "turns", "rounds", 3).playedBy(ANA, BEN).play(ANA, "spill");

    private static int score(Table table, String guest) {
        return table.seen().seat(guest).get("score").asInt();
    }

    @Test
    void whoeverSitsOutARoundKeepsTheirTotalHoweverOftenTheyComeAndGo() {
        series.run(ANA, new Seating.Leave()).start();
        assertThat(series.seen().ids()).containsExactly(BEN);

        series.seat(ANA)
                .run(ANA, new Seating.Leave())
                .restartAfter(Duration.ofSeconds(1))
                .seat(ANA);
        assertThat(score(series, ANA)).isEqualTo(2);
        assertThat(series.room().state().former()).isEmpty();
    }

    @Test
    void aNewSeriesStartsTheAbsentFromZeroToo() {
        series.run(ANA, new Seating.Leave()).start().end().start().end().start().seat(ANA);
        assertThat(score(series, ANA)).isZero();
    }

    @Test
    void aClubsMemberFindsTheirRecordAgainWithoutTheStreakThatTheyBroke() {
        Table club = wordle("spill", "club", true).seat(ANA, BEN).online(BEN).play(ANA, "spill");
        club.run(HOST, new Seating.Remove(ANA, null)).after(DAY.multipliedBy(3));
        assertThat(club.seen().ids()).containsExactly(BEN);

        assertThat(club.seat(ANA).seen().seat(ANA).get("record").toString().replace("\"", ""))
                .isEqualTo("{played:1,wins:1,firsts:1,meanTries:1.0,distribution:[1,0,0,0,0,0],streak:0,bestStreak:1,"
                        + "recent:[{date:2026-03-06,tries:1}]}");
    }

    @Test
    void clearingTheSeatsForgetsTheAbsentToo() {
        series.run(ANA, new Seating.Leave())
                .start()
                .end()
                .run(HOST, new Hosting.ClearSeats())
                .seat(ANA);
        assertThat(score(series, ANA)).isZero();
    }

    @Test
    void passersByAreForgottenBeyondTheLimitAndPushOutNoScoreOrKick() {
        Table table = wordle("spill")
                .playedBy(ANA, BEN)
                .play(ANA, "spill")
                .end()
                .run(HOST, new Moderation.Kick(BEN))
                .run(ANA, new Seating.Leave())
                .playedBy(HOST)
                .end();
        for (int guest = 0; guest < RoomState.FORMER_MEMBERS_KEPT + 5; guest++) {
            table.seat("P" + guest).run("P" + guest, new Seating.Leave());
        }

        assertThat(table.room().state().former()).hasSize(RoomState.FORMER_MEMBERS_KEPT);
        assertThat(score(table.seat(ANA), ANA)).isEqualTo(2);
        assertThat(table.refusal(BEN, new Seating.Join(BEN, null))).isEqualTo("KICKED");
    }
}
