package tilerace.room.format;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import tilerace.room.Table;
import tilerace.room.rules.Rounds;

/** It is 07:00 on Friday 6 March 2026 in New York, where the clocks go forward on Sunday. */
class ClubTest {
    private static final Duration DAY = Duration.ofDays(1);

    private final Table club = wordle(
                    "spill", "club", true, "zone", "America/New_York", "finishSeconds", 5, "roundSeconds", 5)
            .seat(ANA, BEN, CY);

    private String date() {
        return club.seen().round().get("number") + " "
                + club.seen().round().at("/daily/date").asString();
    }

    private String record(String member) {
        return club.seen()
                .seat(member)
                .get("record")
                .toString()
                .replace("\"", "")
                .replaceFirst(",recent:.*]", "");
    }

    @Test
    void theDayStaysOpenUntilMidnightHoweverManyAreDone() {
        club.play(ANA, "hello", "spill").play(BEN, "spill").play(CY, "spill").at("2026-03-07T04:59:59Z");
        assertThat(club.seen().over()).isFalse();
        assertThat(club.seen().ranks()).containsExactly(3, 1, 1);

        assertThat(club.afterSeconds(1).seen().scores()).containsExactly(1, 3, 3);
    }

    @Test
    void membersWhoComeBackAfterMonthsFindTheirRecordsAndTodaysWord() {
        club.play(ANA, "spill")
                .after(DAY)
                .play(ANA, "spill")
                .after(DAY.multipliedBy(200))
                .restartAfter(DAY)
                .online(BEN);

        assertThat(date()).isEqualTo("3 2026-09-24");
        assertThat(record(ANA)).startsWith("{played:2,wins:2,firsts:2").endsWith("streak:0,bestStreak:2}");
    }

    @Test
    void aRecordHoldsTheWeekUpToTheLastDayPlayed() {
        club.play(ANA, "spill")
                .after(DAY)
                .play(ANA, "hello")
                .after(DAY.multipliedBy(6))
                .play(ANA, "hello", "spill");

        assertThat(club.seen().seat(ANA).at("/record/recent").toString().replace("\"", ""))
                .isEqualTo("[{date:2026-03-07},{date:2026-03-13,tries:2}]");
    }

    @Test
    void aMemberWhoFailsIsToldTheWordAndNobodyElseIs() {
        club.play(BEN, "label").play(ANA, "hello", "hello", "hello", "hello", "hello");
        assertThat(club.receivedBy(ANA).toString()).doesNotContain("spill");

        club.play(ANA, "hello");

        assertThat(club.seen(ANA).last().at("/seats/0/board/solution").asString())
                .isEqualTo("spill");
        assertThat(club.seenBy(ANA).toString()).doesNotContain("label");
        assertThat(club.receivedBy(BEN).toString() + club.seenBy(HOST)).doesNotContain("spill", "hello");
    }

    @Test
    void noGuessIsASkipAndAnUnfinishedBoardIsAFailure() {
        club.play(ANA, "hello", "spill").play(BEN, "hello").after(DAY);

        assertThat(record(ANA))
                .isEqualTo("{played:1,wins:1,firsts:1,meanTries:2.0,distribution:[0,1,0,0,0,0],streak:1,bestStreak:1}");
        assertThat(record(BEN)).startsWith("{played:1,wins:0,firsts:0,distribution");
        assertThat(record(CY)).startsWith("{played:0,");
        assertThat(club.seen().seat(CY).has("board")).isFalse();
    }

    @Test
    void anEmptyDayStoresNothingTakesNoNumberAndEndsAStreak() {
        club.play(ANA, "spill").after(DAY).play(ANA, "hello", "label", "spill").after(DAY);
        assertThat(record(ANA)).endsWith("streak:2,bestStreak:2}");
        int stored = club.journal().size();

        assertThat(club.after(DAY.multipliedBy(3)).journal()).hasSize(stored);
        club.online(BEN);

        assertThat(date()).isEqualTo("3 2026-03-11");
        assertThat(record(ANA)).endsWith("streak:0,bestStreak:2}");
        club.play(ANA, "spill");
        assertThat(record(ANA)).endsWith("meanTries:1.67,distribution:[2,0,1,0,0,0],streak:1,bestStreak:2}");
    }

    @Test
    void theDayOnWhichTheClocksChangeHasTwentyThreeHours() {
        club.online(ANA).at("2026-03-08T05:00:00Z");

        assertThat(date()).isEqualTo("3 2026-03-08");
        assertThat(club.seen().secondsUntil("endsAt")).isEqualTo(23 * 3600);
    }

    @Test
    void downtimeOverMidnightLosesNoDayAndNoStreak() {
        club.play(ANA, "spill")
                .at("2026-03-07T04:00:00Z")
                .restartAfter(Duration.ofHours(3))
                .play(ANA, "spill");

        assertThat(date()).isEqualTo("2 2026-03-07");
        assertThat(club.seen().secondsUntil("endsAt")).isEqualTo(22 * 3600);
        assertThat(record(ANA)).endsWith("streak:2,bestStreak:2}");
    }

    @Test
    void configuringAppliesFromTheNextDay() {
        club.configure("hardMode", true).play(ANA, "hello", "about").after(DAY).play(ANA, "hello");

        assertThat(club.refusal(ANA, "about")).isEqualTo("HARD_MODE");
    }

    @Test
    void aDayThatTheHostEndsStaysClosed() {
        club.end().online(ANA);

        assertThat(club.refusal(HOST, new Rounds.Start())).isEqualTo("DAY_OVER");
        assertThat(club.refusal(ANA, "spill")).isEqualTo("NO_ROUND");
        assertThat(club.after(DAY).seen().over()).isFalse();
    }

    @Test
    void yesterdaysGuessDoesNotLandOnTodaysBoard() {
        assertThat(club.after(DAY).refusal(ANA, new Rounds.Move("hello", 1, 0))).isEqualTo("STALE");
    }

    @Test
    void aSkippedDayEndsTheStreakAsItCloses() {
        club.play(ANA, "spill").after(DAY).start().play(BEN, "spill").after(DAY);

        assertThat(record(ANA)).endsWith("streak:0,bestStreak:1}");
        assertThat(club.seen().scores()).containsExactly(1, 1, 0);
    }

    @Test
    void theHostOfAClubThatIsClosingStaysUntilItsDayEnds() {
        club.seat(HOST).configure("club", false).online(ANA).afterSeconds(600);

        assertThat(club.seen().host()).isEqualTo(HOST);
    }

    @Test
    void aClubCannotBePaused() {
        assertThat(club.refusal(HOST, new Rounds.Pause())).isEqualTo("BAD_REQUEST");
    }
}
