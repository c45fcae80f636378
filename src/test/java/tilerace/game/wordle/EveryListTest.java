package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.Board;
import tilerace.game.Script;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.Solo;
import tilerace.game.Status;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.words.BundledLists;

/** Bots and reviews on the bundled lists beyond the classic one, which has tests of its own. */
class EveryListTest {
    private static final BundledLists LISTS = new BundledLists();
    private static final WordleGame GAME = new WordleGame(LISTS);

    @ParameterizedTest
    @CsvSource({"EN, 4", "EN, 6", "EN, 7", "EN, 8", "ES, 4", "ES, 5", "ES, 6", "KO, 5", "KO, 6", "KO, 7"})
    void theHardBotSolvesAtLeast99PercentAndTheReviewAgreesWithIt(Alphabet alphabet, int length) {
        var shape = new Shape(alphabet, length);
        List<String> answers = Wordles.sample(LISTS.find(shape).orElseThrow().answers());
        Map<String, Object> chosen = Map.of("language", alphabet.language(), "wordLength", length);
        var settings = new Settings(chosen);
        List<Board> boards = Wordles.hardBotsBoards(GAME, settings, answers);
        Wordles.meanTries("HARD, " + shape.name(), boards);
        assertThat(boards).hasSameSizeAs(answers);
        assertThat(Wordles.failures(boards)).isLessThanOrEqualTo(answers.size() / 100);

        // Every guess is checked as a player's would be, so this also shows that the bot keeps to hard mode.
        List<Board> inHardMode = Wordles.hardBotsBoards(GAME, settings.with(WordleGame.HARD_MODE, true), answers);
        Wordles.meanTries("HARD, hard mode, " + shape.name(), inHardMode);
        assertThat(Wordles.failures(inHardMode)).isLessThan(answers.size() / 10);

        Solo solo = new Solo(GAME, answers.get(0), chosen)
                .playedBy(
                        GAME.bot(
                                Skill.HARD,
                                Solo.word(answers.get(0), settings).shown(),
                                settings,
                                new SplittableRandom(1)),
                        6);
        String[] guesses = solo.moves().stream().map(move -> move.move()).toArray(String[]::new);
        assertThat(new Script(GAME, answers.get(0), chosen)
                        .then("bot", guesses)
                        .review(false)
                        .get("bot"))
                .map(GuessNote.class::cast)
                .hasSameSizeAs(guesses)
                .allSatisfy(note -> {
                    assertThat(note.skill()).isEqualTo(100);
                    assertThat(note.bestSpelling())
                            .isEqualTo(LISTS.find(shape)
                                    .orElseThrow()
                                    .spelling(note.best())
                                    .orElse(null));
                });
    }

    @Test
    void aBotFindsAnOwnWordThatIsListedOnlyAsAGuess() {
        Map<String, Object> chosen = Map.of("dictionary", "any");
        var bot = GAME.bot(Skill.HARD, Solo.word("adieu").shown(), new Settings(chosen), new SplittableRandom(1));
        assertThat(new Solo(GAME, "adieu", chosen).playedBy(bot, 6).board().status())
                .isEqualTo(Status.SOLVED);
    }

    @Test
    void aLengthWithNoListIsPlayedWithoutBotsOrNotes() {
        Map<String, Object> chosen = Map.of("dictionary", "any", "wordLength", 12);
        assertThat(GAME.hasBots(Solo.word("hippopotamus"))).isFalse();
        assertThat(new Solo(GAME, "hippopotamus", chosen).play("phosphorylus").results())
                .isEqualTo("PPPAPACAAACC");
        assertThat(new Script(GAME, "hippopotamus", chosen)
                        .then("ana", "hippopotamus")
                        .review(false))
                .isEmpty();
    }
}
