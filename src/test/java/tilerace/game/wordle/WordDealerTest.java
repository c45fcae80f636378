package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.Daily;
import tilerace.game.Settings;
import tilerace.game.wordle.deal.History;
import tilerace.game.wordle.deal.WordDealer;
import tilerace.room.Cause;
import tilerace.room.Hosts;
import tilerace.room.Parts;
import tilerace.room.RoomState;
import tilerace.room.Table;
import tilerace.room.mode.Dealer;
import tilerace.round.EventType;
import tilerace.round.RoundBuilder;

class WordDealerTest {
    private static final Dictionary WORDS =
            Dictionary.of(Shape.CLASSIC, List.of("hello", "label", "hello", "spell", "spill"), List.of());

    /** A word, and what the room remembers once its round has ended. */
    private record Deal(String secret, Daily daily, History history) {}

    private static Deal deal(String zone, String time, History history) {
        return deal(
                WORDS, Map.of("zone", zone), OffsetDateTime.parse(time).toInstant(), history, new SplittableRandom(1));
    }

    private static Deal deal(
            Dictionary words, Map<String, Object> chosen, Instant now, History history, RandomGenerator random) {
        var dealer = new WordDealer(Dictionaries.only(words));
        var room = new RoomState(
                Hosts.of("Host"),
                new Settings(chosen),
                null,
                List.of(),
                List.of(),
                new Parts(dealer.parts()).with(history));
        Dealer.Deal deal = dealer.deal(room, now.toEpochMilli(), random, any -> true);
        RoomState played = room.withParts(deal.parts())
                .withRound(RoundBuilder.builder().puzzle(deal.puzzle()).build());
        RoomState ended = dealer.reconciled(played, played, Cause.of(EventType.ENDED, null));
        return new Deal(deal.puzzle().solution().solution(), deal.puzzle().daily(), ended.part(History.class));
    }

    private static List<String> randomWords(int listed, int rounds, long seed) {
        var list = Dictionary.of(Shape.CLASSIC, Wordles.BUNDLED.calendar().subList(0, listed), List.of());
        var random = new SplittableRandom(seed);
        var words = new ArrayList<String>();
        History history = History.NONE;
        while (words.size() < rounds) {
            Deal deal = deal(list, Map.of("word", "random"), Instant.EPOCH, history, random);
            assertThat(deal.daily()).isNull();
            assertThat(deal.history().words()).hasSizeLessThanOrEqualTo(200);
            words.add(deal.secret());
            history = deal.history();
        }
        return words;
    }

    @ParameterizedTest
    @CsvSource({
        "UTC, 2021-06-19T00:00Z, 2021-06-19, 0, hello",
        "UTC, 2021-06-22T23:59:59Z, 2021-06-22, 3, spell",
        "UTC, 2021-06-25T12:00Z, 2021-06-25, 6, label",
        "UTC, 2021-06-18T12:00Z, 2021-06-18, -1, spill",
        // Half an hour into the day after the clocks went forward, 268 whole days have not yet passed.
        "America/New_York, 2022-03-14T00:30-04:00, 2022-03-14, 268, spell",
        "America/New_York, 2021-11-07T23:30-05:00, 2021-11-07, 141, label",
        "Asia/Seoul, 2021-06-19T16:00Z, 2021-06-20, 1, label",
        "America/Los_Angeles, 2021-06-19T16:00Z, 2021-06-19, 0, hello"
    })
    void theWordFollowsTheCalendarOfTheRoomsZone(String zone, String time, String date, long day, String word) {
        Deal deal = deal(zone, time, History.NONE);
        assertThat(deal.daily()).isEqualTo(new Daily(date, day));
        assertThat(deal.secret()).isEqualTo(word);
    }

    @Test
    void aRoomPlaysEachDaysWordOnceEvenAcrossMidnight() {
        Deal late = deal("UTC", "2021-06-22T23:58Z", History.NONE);
        Deal rematch = deal("UTC", "2021-06-22T23:59Z", late.history());
        Deal nextDay = deal("UTC", "2021-06-23T00:01Z", rematch.history());
        assertThat(rematch.daily()).isNull();
        assertThat(rematch.secret()).isNotEqualTo(late.secret());
        assertThat(nextDay.daily()).isEqualTo(new Daily("2021-06-23", 4));
        assertThat(nextDay.secret()).isEqualTo("spill");
    }

    @Test
    void aChangeOfZoneDoesNotBringBackADayAlreadyPlayed() {
        History first = deal("Asia/Seoul", "2021-06-19T10:00Z", History.NONE).history();
        History second = deal("Asia/Seoul", "2021-06-19T16:00Z", first).history();
        assertThat(deal("America/Los_Angeles", "2021-06-19T16:05Z", second).daily())
                .isNull();
    }

    @Test
    void aDaysWordIsNotUsedUpUntilItsRoundEnds() {
        Table table = Table.wordle(null).playedBy(Table.ANA);

        assertThat(table.room().state().part(History.class).days()).isEmpty();
        assertThat(table.end().room().state().part(History.class).days())
                .map(History.Day::date)
                .containsExactly("2026-03-06");
    }

    @Test
    void aListOfOneWordIsDealtAgain() {
        assertThat(randomWords(1, 3, 1)).containsOnly(Wordles.BUNDLED.calendar().get(0));
    }

    @Test
    void aLongListRepeatsNoWordWithin200Rounds() {
        List<String> words = randomWords(205, 450, 1);
        for (int round = 200; round < words.size(); round++) {
            assertThat(words.get(round)).isNotIn(words.subList(round - 200, round));
        }
    }

    @Property(seed = "1")
    void aShortListIsUsedUpBeforeItStartsOver(@ForAll @IntRange(min = 2, max = 9) int listed, @ForAll long seed) {
        List<String> words = randomWords(listed, 3 * listed, seed);
        for (int start = 0; start < words.size(); start += listed) {
            assertThat(words.subList(start, start + listed)).doesNotHaveDuplicates();
        }
        assertThat(words.get(listed)).isNotEqualTo(words.get(listed - 1));
    }
}
