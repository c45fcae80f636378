package tilerace.round;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Sequence;
import tilerace.game.SoloGame;
import tilerace.game.Status;

/** Everyone moves at any time. An asynchronous race stays open until its clock ends it, as more players may come. */
public final class Race extends SoloPace {
    public static final String NAME = "race";

    Race(SoloGame game) {
        super(game);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public RoundState open(RoundState state, long now) {
        return state.each(player -> player.withOnTurn(true));
    }

    @Override
    public List<RoundEvent> move(RoundState state, Player player, AcceptedMove move, long now) {
        Player moved = afterMove(state, player, move, now);
        RoundState next = state.with(moved);
        int grace = state.round().asynchronous() ? 0 : state.settings().get(RoundSettings.FINISH_SECONDS);
        if (solvedAll(moved) && grace > 0) {
            next = next.with(next.round().clocks().endingBy(now + grace * 1000L));
        }
        return List.of(new RoundEvent(EventType.MOVED, player.id(), next));
    }

    @Override
    public List<RoundEvent> resign(RoundState state, Player player, long now) {
        return List.of(new RoundEvent(EventType.RESIGNED, player.id(), state.with(player.closed(Status.QUIT))));
    }

    @Override
    public List<RoundEvent> timeOut(RoundState state, long now) {
        throw new IllegalStateException("A race has no turn clock");
    }

    @Override
    public Player readmit(RoundState state, Player player, long now) {
        return player.withOnTurn(true);
    }

    @Override
    public boolean finished(RoundState state) {
        return !state.round().asynchronous() && !state.any(Player::open);
    }

    private static boolean solvedAll(Player player) {
        return player.is(Status.SOLVED) && player.board().past().stream().allMatch(Board.Finished::solved);
    }

    /** One who has solved part of a sequence waits for the end, since boards that are still open may be ahead. */
    @Override
    public boolean earnsRank(Player player, Round round) {
        return solvedAll(player)
                || (player.board().solvedCount() > 0 && (round.over() || (round.asynchronous() && !player.open())));
    }

    @Override
    public boolean holdsPlace(Player player, Round round) {
        return !round.asynchronous() && (player.open() || player.board().solvedCount() > 0);
    }

    @Override
    public List<Integer> progress(Player player, Round round) {
        List<Integer> onPuzzle = super.progress(player, round);
        if (!(round.puzzle() instanceof Sequence)) {
            return onPuzzle;
        }
        int solved = player.board().solvedCount();
        return Stream.concat(
                        Stream.of(solved, solved == 0 ? 0 : -cost(player, round), -player.arrival()), onPuzzle.stream())
                .toList();
    }

    /** Where people play whenever they like, or one side plays by vote, who came first says nothing of skill. */
    @Override
    public Comparator<Player> ranking(Round round) {
        Comparator<Player> best = Comparator.<Player>comparingInt(
                        player -> -player.board().solvedCount())
                .thenComparingInt(player -> cost(player, round));
        return round.asynchronous()
                        || (round.puzzle().differsByPlayer()
                                && round.settings().get(RoundSettings.RANK_BY) == RankBy.TRIES)
                ? best
                : best.thenComparingInt(Player::arrival);
    }

    /** Only solved puzzles count: boards that solved equally many of a sequence also missed equally many. */
    private static int cost(Player player, Round round) {
        if (round.settings().get(RoundSettings.RANK_BY) != RankBy.TRIES) {
            return 0;
        }
        Board board = player.board();
        return board.past().isEmpty()
                ? board.tries()
                : board.past().stream()
                        .filter(Board.Finished::solved)
                        .mapToInt(each -> each.moves().size())
                        .sum();
    }

    @Override
    public boolean admitsLatecomers() {
        return true;
    }

    @Override
    public RivalsSee defaultRivalsSee() {
        return RivalsSee.RESULTS;
    }
}
