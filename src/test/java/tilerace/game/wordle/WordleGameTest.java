package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tilerace.game.Solo.CLOCK;
import static tilerace.game.wordle.Wordles.GAME;
import static tilerace.game.wordle.Wordles.wordle;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.Board;
import tilerace.game.Cost;
import tilerace.game.Move;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.Solo;
import tilerace.game.Status;
import tilerace.text.Refusal;

class WordleGameTest {
    @Test
    void theAnswerSolvesTheBoardInEitherCase() {
        assertThat(wordle("spill").play("Hello", " SPILL\r").board())
                .isEqualTo(new Board(
                        Status.SOLVED, 2, List.of(new Move("hello", "AAPCA", 1), new Move("spill", "CCCCC", 2)), null));
    }

    @ParameterizedTest
    @CsvSource({"spill, SOLVED", "spell, FAILED", "clock, FAILED"})
    void theSixthTryEndsTheBoard(String last, Status status) {
        Solo solo = wordle("spill").play("hello", "hello", "hello", "hello", "hello");
        assertThat(solo.board().status()).isEqualTo(Status.PLAYING);
        assertThat(solo.play(last).board().status()).isEqualTo(status);
    }

    @Test
    void aMissedClockSpendsATryOnAnEmptyRow() {
        assertThat(wordle("spill").play(CLOCK).board())
                .isEqualTo(new Board(Status.PLAYING, 1, List.of(new Move(null, "-", 1)), null));
    }

    @ParameterizedTest
    @CsvSource({
        "'', BAD_MOVE, blank, 비어",
        "'  ', BAD_MOVE, blank, 비어",
        "spil, BAD_MOVE, '5 letters, not 4', 4글자",
        "spills, BAD_MOVE, '5 letters, not 6', 6글자",
        "sp1ll, BAD_MOVE, English letters, 알파벳",
        "sp ll, BAD_MOVE, English letters, 알파벳",
        "кошка, BAD_MOVE, English letters, 알파벳",
        "spil`, BAD_MOVE, English letters, 알파벳",
        "spil{, BAD_MOVE, English letters, 알파벳",
        "안녕, BAD_MOVE, English letters, 알파벳",
        "AZazz, NOT_IN_DICTIONARY, '\"azazz\" is not in the dictionary', 사전에 없는"
    })
    void eachBadGuessHasItsOwnReason(String input, String code, String english, String korean) {
        Refusal refusal = wordle("spill").refusalOf(input);
        assertThat(refusal.code().name()).isEqualTo(code);
        assertThat(refusal.message(Locale.ENGLISH)).startsWith("[ERROR] ").contains(english);
        assertThat(refusal.message(Locale.KOREAN)).startsWith("[ERROR] ").contains(korean);
    }

    @Test
    void onlyTheWideDictionaryTakesWordsThatAreNeverTheAnswer() {
        Solo strict = new Solo(GAME, "spill", Map.of("dictionary", "strict"));
        assertThat(strict.refusalOf("tears").code().name()).isEqualTo("NOT_IN_DICTIONARY");
        assertThat(strict.refusalOf("hello")).isNull();
        assertThat(wordle("spill").refusalOf("tears")).isNull();
    }

    @Test
    void aDictionaryTakesOnlyLowerCaseWordsAndNeedsAnAnswer() {
        assertThatIllegalArgumentException().isThrownBy(Wordles::withAnswers).withMessageContaining("at least one");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Wordles.withAnswers("Spill"))
                .withMessageContaining("Spill");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Dictionary.of(Shape.CLASSIC, List.of("spill"), List.of("spil")))
                .withMessageEndingWith("spil");
    }

    @Test
    void itTellsThePacesHowItIsPlayed() {
        assertThat(GAME.name()).isEqualTo("wordle");
        assertThat(GAME.settings())
                .extracting(Setting::name)
                .containsExactly(
                        "word",
                        "dictionary",
                        "hardMode",
                        "language",
                        "accents",
                        "wordLength",
                        "wordCount",
                        "hints",
                        "wordEach");
        assertThat(GAME.defaults()).isEqualTo(Map.of("pace", "race", "turnSeconds", 45));
        assertThat(GAME.enoughTries(new Settings(Map.of()))).isEqualTo(6);
        assertThat(GAME.triesAreWalks()).isFalse();
        assertThat(GAME.cost(wordle("spill").play("hello", "spill").board(), 700))
                .isEqualTo(new Cost(2, 700));
    }
}
