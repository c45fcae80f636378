package tilerace.game;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tilerace.game.bridge.Bridge;
import tilerace.game.bridge.BridgeGame;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.text.Refusal;

/** One board of any game, played without a round. */
public final class Solo {
    /** Stands for a missed clock among the moves. */
    public static final String CLOCK = "clock";

    private final SoloGame game;
    private final Puzzle puzzle;
    private final Settings settings;
    private Board board;
    private long now;

    public Solo(SoloGame game, String secret, Map<String, Object> settings) {
        this.game = game;
        this.settings = new Settings(settings);
        this.puzzle = puzzle(game, secret, this.settings);
        this.board = game.emptyBoard(puzzle, this.settings);
    }

    public static Word word(String tiles) {
        Alphabet alphabet = Alphabet.KO.tiles(tiles).isPresent() ? Alphabet.KO : Alphabet.EN;
        return Word.of(alphabet, tiles, alphabet.spell(tiles).orElse(null));
    }

    /** In the settings' language, if they choose one. */
    public static Word word(String tiles, Settings settings) {
        Alphabet alphabet = WordSettings.alphabet(settings);
        return alphabet.equals(Alphabet.EN) || alphabet.isKorean() ? word(tiles) : Word.of(alphabet, tiles, null);
    }

    static Puzzle puzzle(Game game, String secret, Settings settings) {
        return game instanceof BridgeGame ? new Bridge(secret) : word(secret, settings);
    }

    public Solo play(String... inputs) {
        for (String input : inputs) {
            now++;
            board = input.equals(CLOCK)
                    ? game.miss(board, puzzle, now)
                    : game.play(game.accept(input, board, puzzle, settings), board, puzzle, settings, now);
        }
        return this;
    }

    /** Lets a bot play until the board is done, or has had this many tries. */
    public Solo playedBy(Bot bot, int mostTries) {
        while (board.status().open() && board.tries() <= mostTries) {
            bot.observe(board.moves());
            play(bot.choose(board));
        }
        return this;
    }

    /** The refusal of this input, or null if it is accepted. */
    public Refusal refusalOf(String input) {
        return catchThrowableOfType(Refusal.class, () -> game.accept(input, board, puzzle, settings));
    }

    public Board board() {
        return board;
    }

    public String results() {
        return board.moves().stream().map(Move::result).collect(Collectors.joining(" "));
    }

    public List<Move> moves() {
        return board.moves();
    }
}
