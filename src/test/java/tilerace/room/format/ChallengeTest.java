package tilerace.room.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.bridge;
import static tilerace.room.Table.fields;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.room.Table;
import tilerace.room.rules.Challenges;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Rounds;

/** It is noon on 6 March 2026. */
class ChallengeTest {
    private static final Duration WEEK = Duration.ofDays(7);

    private final Table challenge = wordle("spill", "challenge", true, "finishSeconds", 5, "countdownSeconds", 3)
            .start();

    @Test
    void itStartsEmptyAndStaysOpenForAWeekHoweverManyAreDone() {
        challenge
                .seat(ANA)
                .play(ANA, "hello", "spill")
                .after(WEEK.minusSeconds(1))
                .seat(BEN)
                .play(BEN, "spill");

        assertThat(challenge.seen().over()).isFalse();
        assertThat(challenge.afterSeconds(1).seen().over()).isTrue();
        assertThat(challenge.seen().scores()).containsExactly(1, 2);
        assertThat(challenge.seat(CY).refusal(CY, "spill")).isEqualTo("NO_ROUND");
    }

    @Test
    void daysInWhichTheServerIsDownAreGivenBack() {
        challenge.after(Duration.ofDays(2)).restartAfter(Duration.ofDays(31));

        assertThat(challenge.seen().secondsUntil("endsAt")).isEqualTo(5 * 24 * 3600);
    }

    private static Table dueAt(String time) {
        return wordle("spill", "challenge", true, "zone", "America/New_York", "days", 1, "dueTime", time)
                .start();
    }

    private static Instant dueOf(Table table) {
        return Instant.ofEpochMilli(table.seenBy(HOST).at("/round/endsAt").asLong());
    }

    /** New York's clocks go forward on 8 March. */
    @Test
    void aDueTimeIsOnTheRoomsClockAndCanBeMoved() {
        Table homework = dueAt("23:59");

        assertThat(dueOf(homework)).isEqualTo("2026-03-08T04:59:00Z");
        assertThat(dueOf(homework.configure("days", 3))).isEqualTo("2026-03-10T03:59:00Z");
        assertThat(dueOf(homework.configure("dueTime", "08:30"))).isEqualTo("2026-03-09T12:30:00Z");
        assertThat(dueOf(homework.configure("dueTime", null))).isEqualTo("2026-03-09T12:00:00Z");
        assertThat(homework.refusal(HOST, new Hosting.Configure(fields("dueTime", "24:00"))))
                .isEqualTo("BAD_SETTINGS");
    }

    @Test
    void aDueTimeOutlastsAnOutageUnlessItComesDuringIt() {
        Table homework = dueAt("07:00").restartAfter(Duration.ofHours(23));
        assertThat(dueOf(homework)).isEqualTo("2026-03-07T12:00:00Z");

        homework.restartAfter(Duration.ofHours(5));
        assertThat(homework.seen().secondsUntil("endsAt")).isEqualTo(3600);
        assertThat(dueOf(homework.configure("dueTime", "09:00"))).isEqualTo("2026-03-07T19:00:00Z");
    }

    @Test
    void equalTriesShareARank() {
        challenge
                .seat(ANA, BEN, CY)
                .play(CY, "hello", "label", "spill")
                .play(ANA, "hello", "spill")
                .play(BEN, "label", "spill");

        assertThat(challenge.seen().ranks()).containsExactly(1, 1, 3);
        assertThat(challenge.end().seen().scores()).containsExactly(3, 3, 1);
    }

    @Test
    void aSolverIsToldTheSolutionAndNobodyElseIs() {
        challenge
                .seat(ANA, BEN, CY)
                .play(ANA, "spill")
                .run(BEN, new Rounds.Resign(null))
                .play(CY, "hello");

        assertThat(challenge.seen(ANA).board(ANA).get("solution").asString()).isEqualTo("spill");

        assertThat(challenge.receivedBy(CY).toString() + challenge.receivedBy(HOST) + challenge.receivedBy(BEN))
                .doesNotContain("spill");
    }

    @Test
    void theBridgeIsARaceThatHidesTheWay() {
        Table crossing =
                bridge("UDD", "challenge", true, "pace", "turns", "rounds", 3).playedBy(ANA, BEN);
        crossing.play(BEN, "U", "D", "D").play(ANA, "D");

        assertThat(crossing.seen().round().get("settings").toString())
                .contains("\"pace\":\"race\"", "\"rankBy\":\"tries\"", "\"rounds\":0");
        assertThat(crossing.seen(ANA).drawn(BEN)).isEqualTo("solved 1: ? O, ? O, ? O");
        assertThat(crossing.seen(BEN).board(BEN).get("solution").asString()).isEqualTo("UDD");
    }

    @Test
    void aPastDateDealsThatDaysWord() {
        Table then = wordle(null).playedBy(ANA);
        Table later = wordle(null)
                .after(WEEK)
                .configure("challenge", true, "date", "2026-03-06")
                .start();

        assertThat(later.room().state().round().puzzle().solution().solution())
                .isEqualTo(then.room().state().round().puzzle().solution().solution());
        assertThat(later.seen().round().get("daily"))
                .isEqualTo(then.seen().round().get("daily"));
    }

    static Stream<Map<String, Object>> conflicts() {
        return Stream.of(
                fields("club", true),
                fields("rivalsSee", "moves"),
                fields("date", "2026-03-07"),
                fields("date", "2026-03-06"),
                fields("date", "2026-02-30"),
                fields("date", "-2026-03-01"),
                fields("date", "yesterday"),
                fields("date", "2026-03-01", "word", "random"),
                fields("date", "2026-03-01", "game", "bridge"),
                fields("date", "2026-03-01", "challenge", false));
    }

    @ParameterizedTest
    @MethodSource("conflicts")
    void conflictsAreRefused(Map<String, Object> settings) {
        assertThat(challenge.refusal(HOST, new Hosting.Configure(settings))).isEqualTo("BAD_SETTINGS");
    }

    @Test
    void aRoomCanNotBeMadeOnTomorrowsWord() {
        assertThatThrownBy(() -> wordle(null, "challenge", true, "date", "2026-03-07"))
                .rootCause()
                .hasMessageContainingAll("2021-06-19", "2026-03-05");
    }

    @Test
    void aChallengeFromAFamilyFriendlyRoundIsFamilyFriendly() {
        Table table =
                Table.wordle("spill", "familyFriendly", true).playedBy(ANA).play(ANA, "spill");

        assertThat(Challenges.settingsFor(table.room().state().round(), table.catalog()))
                .containsEntry("familyFriendly", true);
    }

    @Test
    void itsDateIsFromDayZero() {
        Table table = wordle(null, "challenge", true, "date", "2021-06-19");

        assertThat(table.refusal(HOST, new Hosting.Configure(Table.fields("date", "2021-06-18"))))
                .isEqualTo("BAD_SETTINGS");
        assertThat(table.start().seen().round().at("/daily/day").asInt()).isZero();
    }
}
