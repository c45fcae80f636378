package tilerace.game.survival;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Feat;
import tilerace.game.Game;
import tilerace.game.Played;
import tilerace.game.Puzzle;
import tilerace.game.ReviewNote;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.bridge.Bridge;
import tilerace.game.bridge.BridgeGame;
import tilerace.game.bridge.Direction;
import tilerace.room.mode.Dealer;
import tilerace.room.mode.Mode;
import tilerace.text.ErrorCode;

/** The bridge crossed by one group, with no retries: a player takes a panel or waits. */
public final class SurvivalGame implements Game {
    public static final Setting<Integer> LIVES = Setting.number("lives", 1, 5, 3);

    /** The move of a player who lets the others go first. */
    static final String WAIT = "W";

    private static final List<String> PICKS = List.of(Direction.UP.letter(), Direction.DOWN.letter(), WAIT);

    private final BridgeGame bridge = new BridgeGame();

    public static Mode mode() {
        return new Mode(
                new SurvivalGame(),
                new SurvivalPace(),
                Dealer.of((settings, random) -> Crossing.of(Bridge.drawn(settings, random))));
    }

    @Override
    public String name() {
        return bridge.name();
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(BridgeGame.LENGTH, LIVES);
    }

    @Override
    public Map<String, Object> defaults() {
        return bridge.defaults();
    }

    @Override
    public Board emptyBoard(Puzzle puzzle, Settings settings) {
        return bridge.emptyBoard(puzzle, settings).withDetails(new Stake(settings.get(LIVES), 0));
    }

    @Override
    public AcceptedMove accept(String input, Board board, Puzzle puzzle, Settings settings) {
        String pick = input.strip().toUpperCase(Locale.ROOT);
        if (!PICKS.contains(pick)) {
            throw ErrorCode.BAD_MOVE.because("pick").refusal();
        }
        if (pick.equals(WAIT) && !board.status().open()) {
            throw ErrorCode.BAD_MOVE.because("panel").refusal();
        }
        return AcceptedMove.of(pick);
    }

    @Override
    public List<Feat> feats(Board board, Settings settings) {
        Stake.Calls calls = Stake.of(board).calls();
        long dares =
                board.moves().stream().filter(move -> !WAIT.equals(move.move())).count();
        return List.of(new Feat("dares", (int) dares), new Feat("calls", calls == null ? 0 : calls.right()));
    }

    @Override
    public Bot bot(Skill skill, Puzzle.@Nullable Shown puzzle, Settings settings, RandomGenerator random) {
        return new SurvivalBot(
                skill, (Crossing.Progress) requireNonNull(puzzle), settings.get(BridgeGame.LENGTH), random);
    }

    @Override
    public Map<String, List<ReviewNote>> review(List<Played> played, Puzzle puzzle, Settings settings) {
        return SurvivalReview.of(played);
    }
}
