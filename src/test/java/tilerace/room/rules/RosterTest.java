package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.wordle.deal.SetWord;
import tilerace.review.Results;
import tilerace.review.RoundResult;
import tilerace.room.Member;
import tilerace.room.Pupil;
import tilerace.room.Roster;
import tilerace.room.Table;
import tilerace.room.daily.DailyPlay;

/** Ana, Ben and Cy are devices here. The pupils are Lucía, Omar and Yuna. */
class RosterTest {
    private static final Pupil LUCIA = new Pupil("Lucía", "AAA222");
    private static final Pupil OMAR = new Pupil("Omar", "BBB333");
    private static final Pupil YUNA = new Pupil("Yuna", "CCC444");

    private final Table lesson = wordle("spill").run(HOST, roster(LUCIA, OMAR, YUNA));

    private static Command roster(Pupil... pupils) {
        return new Pupils.PutRoster(List.of(pupils));
    }

    private static Command pin(String pin) {
        return new Seating.Join(null, null, pin);
    }

    private RoundResult firstRound() {
        return new Results(lesson.storage()).all(lesson.room()).next();
    }

    @Test
    void aPinIsTheOnlyWayToASeatExceptForTheOwner() {
        lesson.run(ANA, pin(" aaa-222 ")).run(HOST, new Seating.Join("Teacher", null));

        assertThat(lesson.seen().seat(ANA).get("name").asString()).isEqualTo("Lucía");
        for (Command other : List.of(new Seating.Join("Omar", null), pin("ZZZ999"), pin(""), new Claiming.Claim(ANA))) {
            assertThat(lesson.refusal(BEN, other)).isEqualTo("BAD_PIN");
        }
        assertThat(lesson.refusal(ANA, new Seating.Join("Silly", null))).isEqualTo("BAD_PIN");
        assertThat(lesson.refusal(HOST, new Seating.Join("omar", null))).isEqualTo("NAME_TAKEN");
        assertThat(lesson.receivedBy(ANA).toString()).doesNotContain("AAA222", "Omar", "BBB333");
    }

    @Test
    void aSeatThatNoDeviceHoldsGetsNeitherTheRoomNorADaysPlay() {
        lesson.run(ANA, pin(LUCIA.pin()))
                .start()
                .play(ANA, "hello")
                .run(ANA, pin(OMAR.pin()))
                .end();
        String unheld = Roster.pupilsOf(lesson.room().state()).get(0).guest();

        assertThat(lesson.seen().ids()).contains(unheld);
        assertThat(lesson.refusal(HOST, new Hosting.HandOver(unheld))).isEqualTo("NO_SUCH_PLAYER");
        assertThat(DailyPlay.in("ROOM", null, lesson.journal()))
                .map(DailyPlay::guest)
                .containsOnly(ANA);
    }

    @Test
    void aPupilWhoSetTheWordIsNotReportedAsMissing() {
        lesson.configure("word", "set").run(ANA, pin(LUCIA.pin())).run(BEN, pin(OMAR.pin()));
        lesson.run(ANA, new SetWord("tiger", null)).start().end();

        assertThat(firstRound().notStarted()).map(RoundResult.Absentee::name).containsExactly("Yuna");
    }

    @Test
    void aWaitingWordStaysItsPupilsWhenTheTabletIsPassedOn() {
        lesson.configure("word", "set").run(ANA, pin(LUCIA.pin())).run(ANA, new SetWord("tiger", null));
        lesson.run(ANA, pin(OMAR.pin())).run(BEN, pin(LUCIA.pin())).start();

        assertThat(lesson.refusal(BEN, "tiger")).isEqualTo("NOT_PLAYING");
        assertThat(lesson.play(ANA, "tiger").seen().over()).isTrue();
    }

    @Test
    void aSeatFollowsItsPinFromASharedTabletToAPhone() {
        lesson.run(ANA, pin(LUCIA.pin())).start().play(ANA, "hello");
        lesson.run(ANA, pin(OMAR.pin())).play(ANA, "label").restartAfter(Duration.ofMinutes(1));
        lesson.online(ANA).run(BEN, pin(LUCIA.pin())).run(CY, pin(OMAR.pin()));

        assertThat(lesson.seen(BEN).drawn(BEN)).isEqualTo("playing 1: hello AAPCA");
        assertThat(lesson.seen(CY).drawn(CY)).isEqualTo("playing 1: label PAAAC");
        assertThat(lesson.refusal(ANA, "spill")).isEqualTo("NOT_PLAYING");

        lesson.play(BEN, "spill").end();
        assertThat(firstRound().boards())
                .map(board -> board.name() + " " + board.moves())
                .containsExactly("Lucía [hello, spill]", "Omar [label]");
        assertThat(firstRound().notStarted()).map(RoundResult.Absentee::name).containsExactly("Yuna");
    }

    @Test
    void aNewPinSignsTheDeviceOutAndKeepsTheBoard() {
        lesson.run(ANA, pin(LUCIA.pin())).run(BEN, pin(OMAR.pin())).start().play(ANA, "hello");
        lesson.run(HOST, roster(new Pupil("Omar K.", OMAR.pin()), new Pupil("Lucía", "DDD555")));

        assertThat(lesson.refusal(ANA, "spill")).isEqualTo("NOT_PLAYING");
        assertThat(lesson.refusal(ANA, pin(LUCIA.pin()))).isEqualTo("BAD_PIN");
        assertThat(lesson.refusal(CY, pin(YUNA.pin()))).isEqualTo("BAD_PIN");
        assertThat(lesson.run(CY, pin("DDD555")).seen(CY).drawn(CY)).isEqualTo("playing 1: hello AAPCA");
        assertThat(lesson.seen().seat(BEN).get("name").asString()).isEqualTo("Omar K.");
        assertThat(Roster.pupilsOf(lesson.room().state())).map(Member::name).containsExactly("Omar K.", "Lucía");
    }

    @Test
    void aPupilWhoIsNoLongerListedLosesTheirSeat() {
        lesson.run(ANA, pin(LUCIA.pin())).run(HOST, roster(OMAR));

        assertThat(lesson.seen().ids()).isEmpty();
    }

    @Test
    void aKickFollowsThePupilAndNotTheTablet() {
        lesson.run(ANA, pin(LUCIA.pin())).run(HOST, new Moderation.Kick(ANA)).run(ANA, pin(OMAR.pin()));

        assertThat(lesson.refusal(BEN, pin(LUCIA.pin()))).isEqualTo("KICKED");
        assertThat(lesson.seen().seat(ANA).get("name").asString()).isEqualTo("Omar");
    }

    @Test
    void lockedSeatsKeepOutOnlyThoseWhoHaveNone() {
        lesson.run(ANA, pin(LUCIA.pin())).configure("seating", "locked").run(BEN, pin(LUCIA.pin()));

        assertThat(lesson.refusal(CY, pin(OMAR.pin()))).isEqualTo("SEATING_LOCKED");
        assertThat(lesson.seen().ids()).containsExactly(BEN);
    }

    @Test
    void theRosterEndsWithItsClassWhoseReportStays() {
        lesson.run(ANA, pin(LUCIA.pin())).start().play(ANA, "spill").run(HOST, new Hosting.ClearSeats());

        assertThat(lesson.refusal(ANA, pin(LUCIA.pin()))).isEqualTo("BAD_PIN");
        assertThat(lesson.seat(ANA).seenBy(ANA).get("roster").asBoolean()).isFalse();
        assertThat(firstRound().notStarted()).map(RoundResult.Absentee::name).containsExactly("Omar", "Yuna");
        assertThat(lesson.room().state().hasOwnersMaterial()).isTrue();
    }

    @Test
    void aTeacherWhoPlaysTakesNoPupilsSeat() {
        lesson.configure("maxPlayers", 1).run(HOST, roster(LUCIA, OMAR)).seat(HOST);

        assertThat(lesson.run(ANA, pin(LUCIA.pin()))
                        .run(BEN, pin(OMAR.pin()))
                        .seen()
                        .ids())
                .hasSize(3);
    }

    @Test
    void theLargestClassGetsItsPinsAndItsSeats() {
        List<Pupil> pupils = Pupil.read(
                IntStream.range(0, 100)
                        .mapToObj(n -> Map.of("name", "Pupil " + n))
                        .toList(),
                new Random(1));
        lesson.run(HOST, new Pupils.PutRoster(pupils));
        pupils.forEach(pupil -> lesson.run("device " + pupil.name(), pin(pupil.pin())));

        assertThat(pupils).map(Pupil::pin).allMatch(pin -> pin.matches("[2-9A-HJKMNP-Z]{6}"));
        assertThat(lesson.seen().ids()).hasSize(100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{"name": "Ana"}, {"name": "ana"}]                                     | Two pupils are called "ana"
            [{"name": "Ana"}, {"name": "Ben", "pin": "000000"}]                    | The PIN of "Ben"
            [{"name": "Ana", "pin": "AAA222"}, {"name": "Ben", "pin": "aaa222"}]   | "Ben" has the same PIN
            [{"name": "Ana"}, {"name": "María Fernanda González"}]                 | Pupil 2, "María Fernanda González"
            ["Ana"]                                                                | "pupils" is missing or wrong
            """)
    void aBadRosterIsRefusedWithThePupilsName(String json, String message) {
        Object pupils = Table.JSON.mapper().readValue(json, Object.class);

        assertThatThrownBy(() -> Pupil.read(pupils, new Random(1))).hasMessageContaining(message);
    }

    @Test
    void anOwnerWhoOnlyWatchesGetsTheRunningWordButNeverTheDays() {
        Results results = new Results(lesson.storage());
        lesson.run(ANA, pin(LUCIA.pin())).start();
        assertThat(results.running(lesson.room())).isEmpty();

        lesson.end().configure("word", "random").start().play(ANA, "hello");
        assertThat(results.running(lesson.room()).orElseThrow().boards().get(0).moves())
                .containsExactly("hello");
        assertThat(results.running(lesson.seat(HOST).room())).isEmpty();
    }
}
