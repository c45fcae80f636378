package tilerace.round;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tilerace.game.Game;
import tilerace.game.Status;

/** One player moves at a time, for one try. The first to solve wins. */
final class Turns implements PaceRules {
    @Override
    public RoundState open(RoundState state, long now) {
        Player first = requireNonNull(state.playersById().get(state.round().opener()));
        return state.with(first.onTurn(true)).withNewTurn(now);
    }

    @Override
    public List<RoundEvent> move(RoundState state, Player player, String move, long now) {
        RoundState next = after(state, state.afterMove(player, move, now), state.afterSuspense(now));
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
        return List.of(new RoundEvent(EventType.TIMED_OUT, late.id(), after(state, state.afterMiss(late, now), now)));
    }

    private RoundState after(RoundState state, Player mover, long now) {
        boolean walksOn = state.game().triesAreWalks() && mover.is(Status.PLAYING);
        RoundState next = state.with(mover.onTurn(walksOn));
        if (finished(next)) {
            return next;
        }
        return (walksOn ? next : next.with(following(next, mover).onTurn(true))).withNewTurn(now);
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
    public Comparator<Player> ranking(RoundState state) {
        return Comparator.comparingInt(Player::arrival);
    }

    @Override
    public boolean admitsLatecomers() {
        return false;
    }

    @Override
    public RivalsSee defaultRivalsSee(Game game) {
        return RivalsSee.MOVES;
    }
}
