package tilerace.game.bridge;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Cost;
import tilerace.game.Feat;
import tilerace.game.Move;
import tilerace.game.Played;
import tilerace.game.Puzzle;
import tilerace.game.ReviewNote;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.SoloGame;
import tilerace.game.Status;
import tilerace.room.mode.Dealer;
import tilerace.room.mode.Mode;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;

/** Cross a bridge on which one panel of each step holds, with as many tries as it takes. */
public final class BridgeGame implements SoloGame {
    public static final Setting<Integer> LENGTH = Setting.number("bridgeLength", 3, 20, 10);

    static final String RETRY = "R";
    private static final String QUIT = "Q";
    private static final List<String> ANSWERS = List.of(RETRY, QUIT);
    private static final List<String> PANELS = List.of(Direction.UP.letter(), Direction.DOWN.letter());
    private static final int SPARE_TRIES = 3;

    public static List<Mode> modes() {
        return Mode.atUsualPaces(new BridgeGame(), Dealer.of(Bridge::drawn));
    }

    @Override
    public String name() {
        return "bridge";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(LENGTH);
    }

    @Override
    public Map<String, Object> defaults() {
        return Map.of("pace", "turns", "turnSeconds", 10);
    }

    @Override
    public Board emptyBoard(Puzzle puzzle, Settings settings) {
        return new Board(Status.PLAYING, 1, List.of(), null);
    }

    @Override
    public AcceptedMove accept(String input, Board board, Puzzle puzzle, Settings settings) {
        String move = input.strip().toUpperCase(Locale.ROOT);
        boolean fallen = board.status() == Status.FALLEN;
        List<String> allowed = fallen ? ANSWERS : PANELS;
        if (!allowed.contains(move)) {
            throw ErrorCode.BAD_MOVE.because(fallen ? "answer" : "panel").refusal();
        }
        // The shared constant, as boards keep their moves.
        return AcceptedMove.of(allowed.get(allowed.indexOf(move)));
    }

    @Override
    public Board play(AcceptedMove move, Board board, Puzzle puzzle, Settings settings, long at) {
        return switch (move.move()) {
            case RETRY -> retry(board);
            case QUIT -> board.withStatus(Status.QUIT);
            default -> ((Bridge) puzzle).step(board, move.move(), at);
        };
    }

    @Override
    public Board miss(Board board, Puzzle puzzle, long at) {
        return board.status() == Status.FALLEN ? retry(board) : ((Bridge) puzzle).fall(board, Move.missed(at));
    }

    private static Board retry(Board board) {
        return new Board(Status.PLAYING, board.tries() + 1, List.of(), board.details());
    }

    @Override
    public Cost cost(Board board, long thinkingMillis) {
        return new Cost(Bridge.stepsShort(board), board.tries());
    }

    @Override
    public int progress(Board board) {
        return (int) board.moves().stream()
                .filter(move -> move.result().equals(Bridge.HELD))
                .count();
    }

    @Override
    public int enoughTries(Settings settings) {
        return settings.get(LENGTH) + SPARE_TRIES;
    }

    @Override
    public boolean triesAreWalks() {
        return true;
    }

    @Override
    public List<Feat> feats(Board board, Settings settings) {
        boolean endedInFall = board.moves().size() > progress(board);
        return List.of(new Feat("falls", board.tries() - (endedInFall ? 0 : 1)));
    }

    @Override
    public Bot bot(Skill skill, Puzzle.@Nullable Shown puzzle, Settings settings, RandomGenerator random) {
        return new BridgeBot(skill, random);
    }

    @Override
    public Map<String, List<ReviewNote>> review(List<Played> played, Puzzle puzzle, Settings settings) {
        return BridgeReview.of(played, RoundSettings.sharesMoves(settings));
    }
}
