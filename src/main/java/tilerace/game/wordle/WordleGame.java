package tilerace.game.wordle;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Cost;
import tilerace.game.Deal;
import tilerace.game.ErrorCode;
import tilerace.game.Game;
import tilerace.game.History;
import tilerace.game.Messages;
import tilerace.game.Move;
import tilerace.game.OwnWordRules;
import tilerace.game.Played;
import tilerace.game.Puzzle;
import tilerace.game.ReviewNote;
import tilerace.game.RudeWords;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.Status;
import tilerace.game.WordSource;

/** Find a hidden word in six tries. */
public final class WordleGame implements Game {
    public static final int TRIES = 6;
    public static final Setting<WordSource> WORD = Setting.choice("word", WordSource.DAILY);
    public static final Setting<Guesses> DICTIONARY = Setting.choice("dictionary", Guesses.WIDE);
    public static final Setting<Boolean> HARD_MODE = Setting.flag("hardMode");
    public static final Setting<Boolean> HINTS = Setting.flag("hints");
    public static final Setting<Alphabet> LANGUAGE = Setting.choice("language", Alphabet.EN);
    public static final Setting<Integer> WORD_LENGTH = Setting.number("wordLength", 4, 8, Shape.CLASSIC.length());

    static final Messages MESSAGES = Messages.beside(WordleGame.class);

    private final Dictionaries dictionaries;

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
        return List.of(WORD, DICTIONARY, HARD_MODE, LANGUAGE, WORD_LENGTH, HINTS);
    }

    @Override
    public Map<String, Object> defaults() {
        return Map.of("pace", "race", "turnSeconds", 45);
    }

    @Override
    public Settings enforce(Settings settings, Set<String> chosen) {
        Alphabet alphabet = settings.get(LANGUAGE);
        Settings next =
                chosen.contains(WORD_LENGTH.name()) ? settings : settings.with(WORD_LENGTH, alphabet.usualLength());
        if (!shape(next).isOffered()) {
            throw MESSAGES.refusal(
                    ErrorCode.BAD_SETTINGS, "wordLength", alphabet.language(), alphabet.shortest(), alphabet.longest());
        }
        // A refusal costs no try, so a dictionary would let a player search for a word that is not in it.
        return next.get(WORD).own() ? next.with(DICTIONARY, Guesses.ANY) : next;
    }

    @Override
    public Optional<OwnWordRules> ownWordRules() {
        return Optional.of(new OwnWordDealer());
    }

    @Override
    public Deal deal(Settings settings, Instant now, History history, RandomGenerator random) {
        var dealer = new WordDealer(dictionary(settings));
        LocalDate date =
                settings.find(Setting.DATE).map(LocalDate::parse).orElseGet(() -> settings.dateAt(now.toEpochMilli()));
        boolean daily = dealsDaily(settings) && !dealer.hasPlayed(date, history);
        return daily ? dealer.daily(date, history) : dealer.random(history, random);
    }

    @Override
    public Board emptyBoard() {
        return new Board(Status.PLAYING, 0, List.of(), 0);
    }

    @Override
    public String accept(String input, Board board, Settings settings) {
        Lexicon lexicon = lexicon(shape(settings));
        String guess = lexicon.tiles(input);
        Optional<String> ownSpelling = lexicon.ownSpelling(guess, input);
        if (!lexicon.allows(guess, settings.get(DICTIONARY))) {
            String written = ownSpelling.or(() -> lexicon.spelling(guess)).orElse(guess);
            throw MESSAGES.refusal(ErrorCode.NOT_IN_DICTIONARY, "", written);
        }
        if (isForbidden(guess, lexicon, settings)
                || (settings.get(Setting.FAMILY_FRIENDLY)
                        && ownSpelling.filter(RudeWords::in).isPresent())) {
            throw MESSAGES.refusal(ErrorCode.BAD_MOVE, "rude");
        }
        if (settings.get(HARD_MODE)) {
            HardMode.after(board.moves()).check(guess);
        }
        return guess;
    }

    @Override
    public boolean isSecret(String input, String secret) {
        return shapeOf(secret).tiles(input.strip()).filter(secret::equals).isPresent();
    }

    @Override
    public String asWritten(String move, String input) {
        return lexicon(shapeOf(move)).ownSpelling(move, input).orElse(move);
    }

    @Override
    public Board play(String secret, Board board, String move, long at) {
        boolean written = Hangul.isSyllables(move);
        String guess = written ? Hangul.split(move).orElseThrow() : move;
        String spelling =
                written ? move : lexicon(shapeOf(guess)).spelling(guess).orElse(null);
        Board next = spendTry(board, new Move(guess, Tiles.of(secret, guess), at, spelling));
        return guess.equals(secret) ? next.with(Status.SOLVED) : next;
    }

    @Override
    public Board miss(String secret, Board board, long at) {
        return spendTry(board, Move.missed(at));
    }

    private static Board spendTry(Board board, Move move) {
        int tries = board.tries() + 1;
        return new Board(tries < TRIES ? Status.PLAYING : Status.FAILED, tries, board.movesAnd(move), 0);
    }

    @Override
    public Cost cost(Board board, long thinkingMillis) {
        return new Cost(board.tries(), thinkingMillis);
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
    public boolean dealsDaily(Settings settings) {
        return settings.get(WORD) == WordSource.DAILY;
    }

    @Override
    public boolean hasBots(Settings settings) {
        return dictionaries.find(shape(settings)).isPresent();
    }

    @Override
    public Optional<Integer> answersLeft(Board board, Settings settings) {
        return dictionaries.find(shape(settings)).map(dictionary -> {
            List<String> left = dictionary.answers();
            for (Clue clue : Clue.in(board.moves())) {
                left = clue.narrow(left);
            }
            return left.size();
        });
    }

    @Override
    public Bot bot(Skill skill, Settings settings, RandomGenerator random) {
        Lexicon lexicon = lexicon(shape(settings));
        Predicate<String> allowed = guess -> !isForbidden(guess, lexicon, settings);
        return new WordleBot(skill, dictionary(settings), isWide(settings), settings.get(HARD_MODE), allowed, random);
    }

    @Override
    public Map<String, List<ReviewNote>> review(Settings settings, List<Played> played, boolean movesWereShared) {
        return dictionaries
                .find(shape(settings))
                .map(dictionary -> new WordleReview(
                                dictionary, isWide(settings), settings.get(HARD_MODE), movesWereShared)
                        .of(played))
                .orElse(Map.of());
    }

    private Dictionary dictionary(Settings settings) {
        return dictionaries.find(shape(settings)).orElseThrow();
    }

    private Lexicon lexicon(Shape shape) {
        return new Lexicon(shape, dictionaries.find(shape).orElse(null));
    }

    /** The alphabet and length that these settings ask for. */
    public static Shape shape(Settings settings) {
        return new Shape(settings.get(LANGUAGE), settings.get(Puzzle.LENGTH));
    }

    private static Shape shapeOf(String tiles) {
        return Shape.of(tiles).orElseThrow();
    }

    private static boolean isForbidden(String guess, Lexicon lexicon, Settings settings) {
        return settings.get(Setting.FAMILY_FRIENDLY) && RudeGuesses.isRude(guess, lexicon);
    }

    private static boolean isWide(Settings settings) {
        return settings.get(DICTIONARY) != Guesses.STRICT;
    }
}
