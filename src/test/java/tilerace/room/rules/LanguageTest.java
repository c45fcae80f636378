package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.text.Normalizer;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.Table;
import tools.jackson.databind.JsonNode;

/** Rooms that play the bundled lists of each language and length. */
class LanguageTest {
    @Test
    void theLengthFollowsTheLanguageUnlessItWasChosen() {
        Table table = Table.wordle(null, "language", "ko");
        assertThat(table.seenBy(HOST).at("/settings/wordLength").asInt()).isEqualTo(6);
        assertThat(table.refusal(HOST, new Hosting.Configure(Table.fields("wordLength", 8))))
                .isEqualTo("BAD_SETTINGS");
        table.configure("wordLength", 7).configure("language", "en");
        assertThat(table.playedBy(ANA).seen().round().at("/puzzle/length").asInt())
                .isEqualTo(7);
    }

    @Test
    void eachListHasItsOwnWordOfTheDay() {
        Table table = Table.wordle(null).playedBy(ANA).end();
        JsonNode korean = table.configure("language", "ko").start().end().seen().round();
        assertThat(korean.has("daily")).isTrue();
        assertThat(korean.get("solution").asString()).matches("[ㄱ-ㅣ]{6}");
        assertThat(korean.get("spelling").asString()).matches("[가-힣]{2,3}");
        assertThat(table.start().end().seen().round().has("daily")).isFalse();
        assertThat(table.configure("language", "en").start().seen().round().has("daily"))
                .isFalse();
    }

    @Test
    void aKoreanGuessIsScoredAsJamoAndSpelledAsItIsListed() {
        Table table = Table.wordle("ㄱㅏㄴㅅㅣㄱ", "language", "ko").playedBy(ANA, BEN);
        table.play(ANA, "ㅇㅓㄲㅐ", Normalizer.normalize("날짜", Normalizer.Form.NFD));
        assertThat(table.seen(ANA).drawn(ANA)).isEqualTo("playing 2: ㅇㅓㄱㄱㅏㅣ AAPPPP, ㄴㅏㄹㅈㅈㅏ PCAAAA");
        assertThat(table.seen(ANA).board(ANA).findValuesAsString("spelling")).containsExactly("어깨", "날짜");
        assertThat(table.seenBy(BEN).findValues("spelling")).isEmpty();
        assertThat(Stream.of("사과", "snacks", "간싞", "닭닥").map(guess -> table.refusal(BEN, guess)))
                .containsOnly("BAD_MOVE");
        assertThat(table.refusal(BEN, "갼싴")).isEqualTo("NOT_IN_DICTIONARY");
    }

    @ParameterizedTest
    @ValueSource(strings = {"race", "turns"})
    void aKoreanGuessThatIsInNoListIsSpelledAsItWasWritten(String pace) {
        Table table = Table.wordle("ㄱㅏㄴㅅㅣㄱ", "language", "ko", "dictionary", "any", "pace", pace)
                .playedBy(ANA);
        table.play(ANA, "닭가", " 닭가 ", "ㄷㅏㄹㄱㄱㅏ");
        JsonNode board = table.seen(ANA).board(ANA);
        assertThat(board.at("/moves/0/move").asString()).isEqualTo("ㄷㅏㄹㄱㄱㅏ");
        assertThat(board.findValuesAsString("spelling")).containsExactly("닭가", "닭가", "달까");
    }

    @Test
    void aKoreanClubThatReturnsFromAWrongDateRemembersTodaysWord() {
        Table club =
                Table.wordle(null, "club", true, "language", "ko").seat(ANA).online(ANA);
        JsonNode today = club.seen().round().get("daily");
        club.clockSetBy(Duration.ofDays(20)).afterSeconds(2).clockSetBy(Duration.ofDays(-20));
        assertThat(club.seen().round().get("daily")).isNotNull().isEqualTo(today);
        assertThat(club.end().configure("club", false).start().seen().round().has("daily"))
                .isFalse();
    }

    @Test
    void hardModeCountsJamo() {
        Table table = Table.wordle("ㄱㅏㄴㅅㅣㄱ", "language", "ko", "hardMode", true).playedBy(ANA);
        assertThat(table.play(ANA, "간장").refusal(ANA, "날짜")).isEqualTo("HARD_MODE");
        assertThat(table.play(ANA, "간판").seen().board(ANA).get("tries").asInt()).isEqualTo(2);
    }

    @Test
    void theSecretIsAcceptedAfterItHasLeftTheList() {
        var otherList = Dictionary.of(Shape.CLASSIC, List.of("hello"), List.of());
        Table table = new Table("wordle", otherList, "spill", "dictionary", "strict").playedBy(ANA);
        assertThat(table.refusal(ANA, "spell")).isEqualTo("NOT_IN_DICTIONARY");
        assertThat(table.play(ANA, " Spill").seen().drawn(ANA)).isEqualTo("solved 1: spill CCCCC");
    }

    @Test
    void inLockstepAGuessKeepsTheSyllablesThatWereTyped() {
        Table table = wordle(null, "word", "set", "pace", "lockstep")
                .seat(ANA, BEN)
                .run(HOST, new SetWord("닭장전", null))
                .start();

        table.play(ANA, "닭강정").play(BEN, "달깡정");

        assertThat(table.seen(ANA).board(ANA).at("/moves/0/spelling").asString())
                .isEqualTo("닭강정");
        assertThat(table.seen(BEN).board(BEN).at("/moves/0/spelling").asString())
                .isEqualTo("달깡정");
    }
}
