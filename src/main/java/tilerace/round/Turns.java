package tilerace.round;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tilerace.game.AcceptedMove;
import tilerace.game.SoloGame;
import tilerace.game.Status;

/** One player moves at a time, for one try. The first to solve wins. */
final class Turns extends SoloPace {
    Turns(SoloGame game) {
        super(game);
    }

    @Override
    public String name() {
        return "turns";
    }

    @Override
    public RoundState open(RoundState state, long now) {
        Player first = state.player(state.round().opener()).orElseThrow();
        return state.with(first.withOnTurn(true)).withNewTurn(now);
    }

    @Override
    public List<RoundEvent> move(RoundState state, Player player, AcceptedMove move, long now) {
        RoundState next = after(state, afterMove(state, player, move, now), afterSuspense(now));
        return List.of(new RoundEvent(EventType.MOVED, player.id(), next));
    }

    @Override
    public List<RoundEvent> resign(RoundState state, Player player, long now) {
        Player quit = player.closed(Status.QUIT);
        return List.of(new RoundEvent(
                EventType.RESIGNED, player.id(), player.onTurn() ? after(state, quit, now) : state.with(quit)));
    }

    @Override
    public List<RoundEvent> timeOut(RoundState state, long now) {
        Player late =
                state.players().stream().filter(Player::onTurn).findFirst().orElseThrow();
        return List.of(new RoundEvent(EventType.TIMED_OUT, late.id(), after(state, afterMiss(state, late, now), now)));
    }

    private RoundState after(RoundState state, Player mover, long now) {
        boolean walksOn = game.triesAreWalks() && mover.is(Status.PLAYING);
        RoundState next = state.with(mover.withOnTurn(walksOn));
        if (finished(next)) {
            return next;
        }
        return (walksOn ? next : next.with(following(next, mover).withOnTurn(true))).withNewTurn(now);
    }

    /** The next in seat order, of those who have had the fewest turns: a grant moves a board to the last seat. */
    private static Player following(RoundState state, Player mover) {
        List<Player> players = state.players();
        int seat = players.stream().map(Player::id).toList().indexOf(mover.id());
        return IntStream.rangeClosed(1, players.size())
                .mapToObj(offset -> players.get((seat + offset) % players.size()))
                .filter(Player::open)
                .min(Comparator.comparingInt(Turns::turnsTaken))
                .orElseThrow();
    }

    /** A walk counts its first try before it begins. */
    private static int turnsTaken(Player player) {
        return player.board().moves().isEmpty() ? 0 : player.board().tries();
    }

    @Override
    public boolean finished(RoundState state) {
        return state.any(player -> player.is(Status.SOLVED)) || !state.any(Player::open);
    }

    @Override
    public Comparator<Player> ranking(Round round) {
        return Comparator.comparingInt(Player::arrival);
    }

    @Override
    public boolean hasOpener() {
        return true;
    }

    @Override
    public RivalsSee defaultRivalsSee() {
        return RivalsSee.MOVES;
    }
}
