package tilerace.game.wordle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Cost;
import tilerace.game.Move;
import tilerace.game.Played;
import tilerace.game.Puzzle;
import tilerace.game.ReviewNote;
import tilerace.game.Sequence;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.SoloGame;
import tilerace.game.Status;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.game.wordle.letters.RudeGuesses;
import tilerace.round.AudienceSees;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;

/** Find a hidden word in six tries. */
public class WordleGame implements SoloGame {
    public static final int TRIES = 6;
    public static final Setting<WordSource> WORD = Setting.choice("word", WordSource.DAILY);
    public static final Setting<Guesses> DICTIONARY = Setting.choice("dictionary", Guesses.WIDE);
    public static final Setting<Boolean> HARD_MODE = Setting.flag("hardMode");
    public static final Setting<Boolean> WORD_EACH = Setting.flag("wordEach");
    public static final Setting<Boolean> HINTS = Setting.flag("hints");
    public static final Setting<String> LANGUAGE = Setting.text(
            Setting.LANGUAGE.name(),
            "en",
            tag -> Alphabet.find(tag, false).isPresent(),
            "BCP 47 (en, ko, es, fr, ru, el, …; Hangul, Latin, Cyrillic, Greek)");
    public static final Setting<Boolean> ACCENTS = Setting.flag("accents");
    public static final Setting<Integer> WORD_LENGTH = Setting.number("wordLength", 4, 8, Shape.CLASSIC.length());
    public static final Setting<Integer> WORD_COUNT = Setting.number("wordCount", 1, 50, 1);

    private final Dictionaries dictionaries;

    /** How many known answers fit a board. It is stored, so that it is counted once however many watch. */
    public record WordsLeft(int wordsLeft) implements Board.Details {
        @Override
        public boolean shown(boolean seesResults, boolean inAudience) {
            return inAudience;
        }
    }

    public WordleGame(Dictionaries dictionaries) {
        this.dictionaries = dictionaries;
    }

    public WordleGame(Dictionary dictionary) {
        this(Dictionaries.only(dictionary));
    }

    @Override
    public String name() {
        return "wordle";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(WORD, DICTIONARY, HARD_MODE, LANGUAGE, ACCENTS, WORD_LENGTH, WORD_COUNT, HINTS, WORD_EACH);
    }

    @Override
    public Map<String, Object> defaults() {
        return Map.of("pace", "race", "turnSeconds", 45);
    }

    @Override
    public Settings enforce(Settings settings, Set<String> chosen) {
        return WordSettings.enforce(settings, chosen);
    }

    @Override
    public Board emptyBoard(Puzzle puzzle, Settings settings) {
        return counted(new Board(Status.PLAYING, 0, List.of(), null), (Word) puzzle, settings);
    }

    /** The secret is always a move, even if the word list has changed since it was dealt. */
    @Override
    public AcceptedMove accept(String input, Board board, Puzzle puzzle, Settings settings) {
        Word word = (Word) puzzle;
        Lexicon lexicon = lexicon(word.shape());
        String tiles = lexicon.tiles(input, settings.get(WORD).own());
        AcceptedMove guess = new AcceptedMove(
                tiles,
                lexicon.ownSpelling(tiles, input)
                        .or(() -> lexicon.spelling(tiles))
                        .orElse(null));
        if (!tiles.equals(word.tiles())) {
            check(guess, board, lexicon, settings);
        }
        return guess;
    }

    /** It is not told the secret, so no refusal can leak it. */
    private static void check(AcceptedMove guess, Board board, Lexicon lexicon, Settings settings) {
        String written = requireNonNullElse(guess.spelling(), guess.move());
        if (!lexicon.allows(guess.move(), settings.get(DICTIONARY))) {
            throw ErrorCode.NOT_IN_DICTIONARY.refusal(written);
        }
        if (isForbidden(guess.move(), lexicon, settings) || settings.forbids(written)) {
            throw ErrorCode.BAD_MOVE.because("rude").refusal();
        }
        if (settings.get(HARD_MODE)) {
            HardMode.after(board.moves()).check(guess.move(), lexicon.shape().alphabet());
        }
    }

    @Override
    public Board play(AcceptedMove guess, Board board, Puzzle puzzle, Settings settings, long at) {
        Word word = (Word) puzzle;
        boolean solves = guess.move().equals(word.tiles());
        // The same tiles can be written in two ways, so the row that finds the word is written as that word was.
        String spelling = solves && word.spelling() != null ? word.spelling() : guess.spelling();
        Board next = spendTry(board, new Move(guess.move(), Tiles.of(word.tiles(), guess.move()), at, spelling));
        return counted(solves ? next.withStatus(Status.SOLVED) : next, word, settings);
    }

    @Override
    public Board miss(Board board, Puzzle puzzle, long at) {
        return spendTry(board, Move.missed(at));
    }

    private static Board spendTry(Board board, Move move) {
        Board next = board.plus(move).withTries(board.tries() + 1);
        return next.withStatus(next.moves().size() < TRIES ? Status.PLAYING : Status.FAILED);
    }

    private Board counted(Board board, Word word, Settings settings) {
        if (settings.get(RoundSettings.AUDIENCE_SEES) != AudienceSees.MOVES) {
            return board;
        }
        return board.withDetails(dictionaries
                .find(word.shape())
                .map(dictionary -> {
                    List<String> left = dictionary.answers();
                    for (Clue clue : Clue.in(board.moves())) {
                        left = clue.narrow(left);
                    }
                    return new WordsLeft(left.size());
                })
                .orElse(null));
    }

    @Override
    public Cost cost(Board board, long thinkingMillis) {
        return new Cost(board.tries(), thinkingMillis);
    }

    @Override
    public int progress(Board board) {
        return board.moves().stream()
                .mapToInt(move -> Tiles.worth(move.result()))
                .max()
                .orElse(0);
    }

    @Override
    public int enoughTries(Settings settings) {
        return TRIES;
    }

    @Override
    public boolean triesAreWalks() {
        return false;
    }

    @Override
    public boolean hasBots(Puzzle puzzle) {
        return puzzle instanceof Sequence several
                ? several.puzzles().stream().allMatch(this::hasBots)
                : dictionaries.find(((Word) puzzle).shape()).isPresent();
    }

    @Override
    public Bot bot(Skill skill, Puzzle.@Nullable Shown puzzle, Settings settings, RandomGenerator random) {
        Word.Outline outline = puzzle instanceof Words.Position position
                ? requireNonNull(position.puzzle())
                : ((Word.Outlined) requireNonNull(puzzle)).puzzle();
        Lexicon lexicon = lexicon(outline.shape());
        Predicate<String> allowed = guess -> !isForbidden(guess, lexicon, settings);
        return new WordleBot(
                skill,
                requireNonNull(lexicon.dictionary()),
                isWide(settings),
                settings.get(HARD_MODE),
                allowed,
                random);
    }

    @Override
    public Map<String, List<ReviewNote>> review(List<Played> played, Puzzle puzzle, Settings settings) {
        Word word = (Word) puzzle;
        return dictionaries
                .find(word.shape())
                .map(dictionary -> new WordleReview(
                                dictionary,
                                isWide(settings),
                                settings.get(HARD_MODE),
                                RoundSettings.sharesMoves(settings))
                        .of(played, word.tiles()))
                .orElse(Map.of());
    }

    private Lexicon lexicon(Shape shape) {
        return new Lexicon(shape, dictionaries.find(shape).orElse(null));
    }

    private static boolean isForbidden(String guess, Lexicon lexicon, Settings settings) {
        return settings.get(Setting.FAMILY_FRIENDLY)
                && RudeGuesses.isRude(
                        guess,
                        lexicon.spelling(guess).orElse(guess),
                        lexicon.shape().alphabet());
    }

    private static boolean isWide(Settings settings) {
        return settings.get(DICTIONARY) != Guesses.STRICT;
    }
}
