package tilerace.room.format;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.SPECTATOR;
import static tilerace.room.Table.wordle;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.room.Table;
import tools.jackson.databind.JsonNode;

/** It is noon on 6 March. Both members solved yesterday; today Ana has solved and Ben has made one guess. */
class ClubClockRepairTest {
    private final Table club = wordle("spill", "club", true).seat(ANA, BEN).online(ANA, BEN);

    @BeforeEach
    void playUntilToday() {
        club.clockSetBy(ofDays(-1)).play(ANA, "spill").play(BEN, "spill").after(ofDays(1));
        club.play(ANA, "spill").play(BEN, "hello");
    }

    private String date() {
        return club.seen().round().at("/daily/date").asString("no daily word");
    }

    private List<Integer> streaks() {
        return Stream.of(ANA, BEN)
                .map(id -> club.seen().seat(id).at("/record/streak").asInt())
                .toList();
    }

    private List<JsonNode> seats() {
        return List.of(club.seen(ANA).seat(ANA), club.seen(BEN).seat(BEN));
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 1, -20_000})
    void aClubThatOpenedAnotherDayReturnsToTodayAsItWas(int days) {
        List<JsonNode> before = seats();

        club.clockSetBy(ofDays(days)).afterSeconds(2);
        assertThat(date())
                .isEqualTo(LocalDate.parse("2026-03-06").plusDays(days).toString());
        club.clockSetBy(ofDays(-days));

        assertThat(date()).isEqualTo("2026-03-06");
        assertThat(seats()).isEqualTo(before);
        club.play(BEN, "spill").after(ofDays(1));
        assertThat(date()).isEqualTo("2026-03-07");
        assertThat(streaks()).containsExactly(2, 2);
        assertThat(club.seen().seat(ANA).at("/record/firsts").asInt()).isEqualTo(2);
    }

    @Test
    void soDoesOneThatWasRestartedOnTheWrongDateOrThatNobodyHadOpen() {
        List<JsonNode> before = seats();

        club.online().restartAfter(ofDays(20));
        assertThat(club.seen().over()).isTrue();
        club.clockSetBy(ofDays(-20));

        assertThat(club.seen().over()).isFalse();
        assertThat(seats()).isEqualTo(before);
    }

    @Test
    void soDoesOneWhoseClockWentWrongBothWays() {
        List<JsonNode> before = seats();

        IntStream.of(-400, 420, -20).forEach(days -> club.clockSetBy(ofDays(days)));

        assertThat(date()).isEqualTo("2026-03-06");
        assertThat(seats()).isEqualTo(before);
    }

    @Test
    void theFutureWordIsNeitherShownNorUsedUp() {
        club.clockSetBy(ofDays(2)).clockSetBy(ofDays(-2));
        assertThat(club.receivedBy(SPECTATOR))
                .filteredOn(
                        message -> message.at("/round/daily/date").asString("").equals("2026-03-08"))
                .isNotEmpty()
                .noneMatch(message -> message.get("round").has("solution"));

        club.play(BEN, "spill").after(ofDays(1)).play(ANA, "spill").after(ofDays(1));

        assertThat(date()).isEqualTo("2026-03-08");
        assertThat(streaks()).containsExactly(3, 0);
    }

    @Test
    void aDayThatIsLongPastItsReturnIsDealtAsAnyOther() {
        club.clockSetBy(ofDays(3)).clockSetBy(ofDays(-3)).after(ofDays(3));

        assertThat(date()).isEqualTo("2026-03-09");
        assertThat(club.after(ofDays(3)).room().state().part(SavedDays.class).days())
                .isEmpty();
    }

    @Test
    void daysPlayedOnTheWrongDatesKeepAStreakGoing() {
        club.clockSetBy(ofDays(20))
                .play(ANA, "spill")
                .after(ofDays(1))
                .play(ANA, "spill")
                .after(ofDays(1));

        club.clockSetBy(ofDays(-20)).play(ANA, "spill");

        assertThat(date()).isEqualTo("2026-03-08");
        assertThat(streaks()).containsExactly(5, 0);
    }

    @Test
    void aDayThatTheHostHadEndedComesBackEnded() {
        List<JsonNode> before =
                club.end().seen().snapshot().get("seats").valueStream().toList();

        club.clockSetBy(ofDays(20)).clockSetBy(ofDays(-20));

        assertThat(club.seen().over()).isTrue();
        assertThat(club.seen().snapshot().get("seats")).containsExactlyElementsOf(before);
    }

    @Test
    void aDayThatOpenedAnHourEarlyLastsLongerAndYesterdayIsNotPlayedTwice() {
        club.at("2026-03-07T00:30:00Z").clockSetBy(ofHours(-1)).play(ANA, "spill");

        assertThat(date()).isEqualTo("2026-03-07");
        assertThat(club.seen().secondsUntil("endsAt"))
                .isEqualTo(ofHours(24).plusMinutes(30).toSeconds());
        assertThat(streaks()).containsExactly(3, 0);
    }

    @Test
    void someoneWhoJoinedMeanwhileGetsABoardForToday() {
        club.clockSetBy(ofDays(20)).seat(CY).clockSetBy(ofDays(-20)).play(CY, "spill");

        assertThat(club.seen().ranks()).containsExactly(1, 0, 1);
    }
}
