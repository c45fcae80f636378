package tilerace.game.wordle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.Solo;
import tilerace.game.Status;
import tilerace.words.BundledLists;

/** Games and words for tests. */
final class Wordles {
    static final Dictionary BUNDLED = new BundledLists().find(Shape.CLASSIC).orElseThrow();
    static final WordleGame GAME = new WordleGame(BUNDLED);
    static final Map<String, Object> HARD_MODE = Map.of("hardMode", true);

    private Wordles() {}

    static Solo wordle(String secret) {
        return new Solo(GAME, secret, Map.of());
    }

    static WordleGame withAnswers(String... answers) {
        return new WordleGame(Dictionary.of(Shape.CLASSIC, List.of(answers), List.of()));
    }

    /** Words of so few letters that most repeat one, which is where marking goes wrong. */
    static Arbitrary<String> crowdedWords() {
        return Arbitraries.strings().withChars("abyz").ofLength(5);
    }

    /** A seeded sample of the words, or all of them with {@code -Dfigures}. */
    static List<String> sample(List<String> words) {
        List<String> shuffled = new ArrayList<>(words);
        Collections.shuffle(shuffled, new Random(1));
        return Boolean.getBoolean("figures") ? words : shuffled.subList(0, 100);
    }

    /** The hard bot's finished board for each of the secrets. */
    static List<Board> hardBotsBoards(WordleGame game, Settings settings, List<String> secrets) {
        return hardBotsBoards(game, settings, game.emptyBoard(Solo.word(secrets.get(0), settings), settings), secrets)
                .toList();
    }

    /** The hard bot leaves nothing to chance, so secrets that have given the same tiles can share each decision. */
    private static Stream<Board> hardBotsBoards(WordleGame game, Settings settings, Board board, List<String> secrets) {
        if (!board.status().open()) {
            return secrets.stream().map(secret -> board);
        }
        Word any = Solo.word(secrets.get(0), settings);
        Bot bot = game.bot(Skill.HARD, any.shown(), settings, new SplittableRandom(1));
        bot.observe(board.moves());
        AcceptedMove guess = game.accept(bot.choose(board), board, any, settings);
        var groups = secrets.stream()
                .collect(Collectors.groupingBy(
                        secret -> game.play(guess, board, Solo.word(secret, settings), settings, 0)));
        return groups.entrySet().stream()
                .flatMap(group -> hardBotsBoards(game, settings, group.getKey(), group.getValue()));
    }

    static long failures(List<Board> boards) {
        return boards.stream().filter(board -> board.status() != Status.SOLVED).count();
    }

    static double meanTries(String label, List<Board> boards) {
        var tries = boards.stream()
                .filter(board -> board.status() == Status.SOLVED)
                .mapToInt(Board::tries)
                .summaryStatistics();
        System.out.printf(
                "Wordle bot %s: %d of %d solved, mean %.2f, most %d%n",
                label, tries.getCount(), boards.size(), tries.getAverage(), tries.getMax());
        return tries.getAverage();
    }
}
