package tilerace.round;

import java.util.Comparator;
import java.util.List;
import tilerace.game.AcceptedMove;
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
        if (moved.arrival() == 1 && grace > 0) {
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

    /** Where people play whenever they like, who came first says nothing of skill. */
    @Override
    public Comparator<Player> ranking(Round round) {
        boolean byTries = round.settings().get(RoundSettings.RANK_BY) == RankBy.TRIES;
        Comparator<Player> tries =
                Comparator.comparingInt(player -> byTries ? player.board().tries() : 0);
        return round.asynchronous() ? tries : tries.thenComparingInt(Player::arrival);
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
