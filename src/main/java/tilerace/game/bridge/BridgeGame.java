package tilerace.game.bridge;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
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
import tilerace.game.Played;
import tilerace.game.ReviewNote;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.Status;
import tilerace.game.SurvivalGame;

/** Cross a bridge on which one panel of each step holds, with as many tries as it takes. */
public final class BridgeGame implements Game {
    public static final Setting<Integer> LENGTH = Setting.number("bridgeLength", 3, 20, 10);

    static final String RETRY = "R";
    private static final String QUIT = "Q";
    private static final List<String> ANSWERS = List.of(RETRY, QUIT);
    private static final List<String> PANELS = List.of(Direction.UP.letter(), Direction.DOWN.letter());
    private static final int SPARE_TRIES = 3;
    static final Messages MESSAGES = Messages.beside(BridgeGame.class);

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
    public Deal deal(Settings settings, Instant now, History history, RandomGenerator random) {
        return new Deal(Bridge.drawn(settings.get(LENGTH), random).panels(), null, history);
    }

    @Override
    public Board emptyBoard() {
        return new Board(Status.PLAYING, 1, List.of(), 0);
    }

    @Override
    public String accept(String input, Board board, Settings settings) {
        String move = input.strip().toUpperCase(Locale.ROOT);
        boolean fallen = board.status() == Status.FALLEN;
        List<String> allowed = fallen ? ANSWERS : PANELS;
        if (!allowed.contains(move)) {
            throw MESSAGES.refusal(ErrorCode.BAD_MOVE, fallen ? "answer" : "panel");
        }
        // The shared constant, as boards keep their moves.
        return allowed.get(allowed.indexOf(move));
    }

    @Override
    public Board play(String secret, Board board, String move, long at) {
        return switch (move) {
            case RETRY -> retry(board);
            case QUIT -> board.with(Status.QUIT);
            default -> new Bridge(secret).step(board, move, at);
        };
    }

    @Override
    public Board miss(String secret, Board board, long at) {
        return board.status() == Status.FALLEN ? retry(board) : new Bridge(secret).fall(board, Move.missed(at));
    }

    private static Board retry(Board board) {
        return new Board(Status.PLAYING, board.tries() + 1, List.of(), board.stepsShort());
    }

    @Override
    public Cost cost(Board board, long thinkingMillis) {
        return new Cost(board.stepsShort(), board.tries());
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
    public Optional<SurvivalGame> survival() {
        return Optional.of(new SurvivalBridge());
    }

    @Override
    public Bot bot(Skill skill, Settings settings, RandomGenerator random) {
        return new BridgeBot(skill, random);
    }

    @Override
    public Map<String, List<ReviewNote>> review(Settings settings, List<Played> played, boolean movesWereShared) {
        return BridgeReview.of(played, movesWereShared);
    }
}
