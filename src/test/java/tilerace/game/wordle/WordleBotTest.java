package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.game.Solo.CLOCK;
import static tilerace.game.wordle.Wordles.GAME;
import static tilerace.game.wordle.Wordles.failures;
import static tilerace.game.wordle.Wordles.hardBotsBoards;
import static tilerace.game.wordle.Wordles.meanTries;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Move;
import tilerace.game.Puzzle;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.Solo;
import tilerace.game.Status;

class WordleBotTest {
    private static final List<String> WORDS = Wordles.BUNDLED.calendar();

    private static final Puzzle.Shown SHOWN = Solo.word("spill").shown();
    private static final Board EMPTY = Wordles.wordle("spill").board();

    private final SplittableRandom random = new SplittableRandom(1);

    private Board play(WordleGame game, Skill skill, String secret, Map<String, Object> settings) {
        return new Solo(game, secret, settings)
                .playedBy(game.bot(skill, SHOWN, new Settings(settings), random), 6)
                .board();
    }

    @ParameterizedTest
    @ValueSource(strings = {"wide", "strict"})
    void hardSolvesTheBundledWords(String dictionary) {
        List<String> secrets = Wordles.sample(WORDS);
        var boards = hardBotsBoards(GAME, new Settings(Map.of("dictionary", dictionary)), secrets);
        assertThat(meanTries("HARD, " + dictionary, boards)).isLessThanOrEqualTo(3.7);
        assertThat(boards).hasSameSizeAs(secrets);
        assertThat(failures(boards)).isZero();
    }

    @Test
    void hardModeTrapsTheHardBotOnlyRarely() {
        var boards = hardBotsBoards(GAME, new Settings(Wordles.HARD_MODE), Wordles.sample(WORDS));
        assertThat(meanTries("HARD, hard mode", boards)).isLessThanOrEqualTo(3.7);
        assertThat(failures(boards)).isLessThanOrEqualTo(boards.size() / 100);
    }

    @Test
    void easyAndNormalAreWeaker() {
        List<String> secrets = WORDS.subList(0, 500);
        var normal = secrets.stream()
                .map(secret -> play(GAME, Skill.NORMAL, secret, Map.of()))
                .toList();
        var easy = secrets.stream()
                .map(secret -> play(GAME, Skill.EASY, secret, Map.of()))
                .toList();
        assertThat(meanTries("NORMAL", normal)).isBetween(3.8, 4.2);
        assertThat(meanTries("EASY", easy)).isBetween(4.3, 5.0);
        assertThat(failures(easy)).isBetween(80L, 125L);
        assertThat(failures(normal)).isLessThan(20);
    }

    @ParameterizedTest
    @EnumSource
    void noGuessIsRefusedOrRepeatedUnderTheStrictestRules(Skill skill) {
        for (String secret : WORDS.subList(0, 40)) {
            Board board = play(GAME, skill, secret, Map.of("hardMode", true, "dictionary", "strict"));
            assertThat(board.moves()).extracting(Move::move).doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBotSolvesATeachersShortList(Skill skill) {
        var game = Wordles.withAnswers("apple", "lemon", "apple", "melon");
        assertThat(play(game, skill, "melon", Wordles.HARD_MODE).status()).isEqualTo(Status.SOLVED);
    }

    @Test
    void hardSolvesAListTooLongToSearchWhole() {
        var words = IntStream.range(0, 40_000)
                .mapToObj(i -> random.ints(5, 'a', 'z' + 1)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .toList();
        var game = new WordleGame(Dictionary.of(Shape.CLASSIC, words, List.of()));
        assertThat(play(game, Skill.HARD, words.get(39_999), Map.of()).status()).isEqualTo(Status.SOLVED);
    }

    @ParameterizedTest
    @EnumSource
    void aBotPlaysOnWhenTheSecretHasLeftTheList(Skill skill) {
        Board board = play(Wordles.withAnswers("spell", "spall", "spull"), skill, "spill", Wordles.HARD_MODE);
        assertThat(board.status()).isEqualTo(Status.FAILED);
        assertThat(board.moves()).extracting(Move::move).contains("spell", "spall", "spull");
    }

    @Test
    void aBotThatKnowsNoFittingWordTriesAnotherBeforeRepeatingItself() {
        var game = Wordles.withAnswers("sound", "super");
        Board board = play(game, Skill.NORMAL, "shall", Map.of());
        assertThat(board.moves().subList(0, 2)).extracting(Move::move).doesNotHaveDuplicates();
    }

    @Test
    void aBotUsesARivalsClues() {
        Bot bot = GAME.bot(Skill.HARD, SHOWN, new Settings(Map.of()), random);
        bot.observe(Wordles.wordle("spill").play("hello", CLOCK, "spell").moves());
        assertThat(bot.choose(EMPTY)).isEqualTo("spill");
    }

    @Test
    void hardProbesATrapUntilItsLastTry() {
        Solo solo = Wordles.wordle("might").play("light");
        Bot bot = GAME.bot(Skill.HARD, SHOWN, new Settings(Map.of()), random);
        bot.observe(solo.moves());
        assertThat(bot.choose(solo.play(CLOCK, CLOCK, CLOCK).board())).doesNotEndWith("ight");
        assertThat(bot.choose(solo.play(CLOCK).board())).endsWith("ight");
    }

    @Test
    void aBotPausesOneToSixSecondsAndLongerOnceItHasClues() {
        Bot bot = GAME.bot(Skill.EASY, SHOWN, new Settings(Map.of()), random);
        Board later = Wordles.wordle("spill").play("hello").board();
        assertThat(bot.pause(EMPTY)).isEqualTo(new Bot.Pause(1000, 4000));
        assertThat(bot.pause(later)).isEqualTo(new Bot.Pause(3500, 6000));
    }

    @ParameterizedTest
    @EnumSource
    void inAFamilyFriendlyRoomNoBotInsistsOnARudeWord(Skill skill) {
        var game = Wordles.withAnswers("pitch", "bitch");
        assertThat(play(game, skill, "witch", Map.of("familyFriendly", true)).moves())
                .extracting(Move::move)
                .containsOnly("pitch");
    }
}
