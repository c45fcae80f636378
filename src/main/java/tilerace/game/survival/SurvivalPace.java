package tilerace.game.survival;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Move;
import tilerace.game.Status;
import tilerace.game.bridge.Bridge;
import tilerace.round.EventType;
import tilerace.round.Pace;
import tilerace.round.Player;
import tilerace.round.RivalsSee;
import tilerace.round.Round;
import tilerace.round.RoundEvent;
import tilerace.round.RoundState;

/**
 * The group crosses together, a step to a beat. Everyone picks in secret, and either dares a panel, risking a life for
 * a share of the pot, or waits and follows. Those who are out go on calling panels, which are only counted.
 */
final class SurvivalPace implements Pace {
    // Screens take this long to show a reveal, and that must not come off the next step's clock.
    private static final long REVEAL_MILLIS = 3000;
    private static final AcceptedMove WAITING = AcceptedMove.of(SurvivalGame.WAIT);

    @Override
    public String name() {
        return "survival";
    }

    @Override
    public RoundState open(RoundState state, long now) {
        return nextStep(state, now);
    }

    @Override
    public List<RoundEvent> move(RoundState state, Player player, AcceptedMove move, long now) {
        // Misses still say why a closed board was closed.
        RoundState picked = state.with((player.open() ? player.withMisses(0) : player).picking(move));
        return revealingIfReady(new RoundEvent(EventType.PICKED, player.id(), picked), now);
    }

    @Override
    public boolean playsOn() {
        return true;
    }

    @Override
    public List<RoundEvent> resign(RoundState state, Player player, long now) {
        return revealingIfReady(new RoundEvent(EventType.RESIGNED, player.id(), state.with(quit(player))), now);
    }

    @Override
    public List<RoundEvent> timeOut(RoundState state, long now) {
        RoundState missed = state.each(player -> player.onTurn() ? afterMiss(player) : player);
        return revealingIfReady(new RoundEvent(EventType.TIMED_OUT, null, missed), now);
    }

    /** Whoever comes back has followed the others over the steps that they missed. */
    @Override
    public Player readmit(RoundState state, Player player, long now) {
        Board board = player.board();
        while (board.moves().size() < crossing(state).revealed()) {
            board = board.plus(new Move(SurvivalGame.WAIT, Bridge.HELD, now));
        }
        return player.withBoard(board).withOnTurn(true);
    }

    private static Player afterMiss(Player player) {
        Player waiting = player.withMisses(player.misses() + 1).picking(WAITING);
        return waiting.misses() < MISSES_TO_QUIT ? waiting : quit(waiting);
    }

    private static Player quit(Player player) {
        Board board = player.board();
        return player.after(
                board.withStatus(Status.QUIT).withDetails(Stake.of(board).halved()));
    }

    private List<RoundEvent> revealingIfReady(RoundEvent event, long now) {
        RoundState state = event.state();
        return state.any(Player::onTurn) || finished(state)
                ? List.of(event)
                : List.of(event, new RoundEvent(EventType.REVEALED, null, revealed(state, now)));
    }

    private RoundState revealed(RoundState state, long now) {
        Crossing crossing = crossing(state);
        AcceptedMove safe = AcceptedMove.of(crossing.safePanel());
        int winners = (int) state.players().stream()
                .filter(player -> player.open() && safe.equals(player.pick()))
                .count();
        int share = winners == 0 ? 0 : crossing.pot() / winners;
        RoundState played = state.each(
                        player -> player.open() ? stepped(player, crossing, share, now) : called(player, safe))
                .with(state.round().withPuzzle(crossing.afterReveal(winners > 0)));
        return finished(played) ? played : nextStep(played, now + REVEAL_MILLIS);
    }

    private static Player called(Player player, AcceptedMove safe) {
        Board board = player.board();
        return player.pick() == null
                ? player
                : player.after(board.withDetails(Stake.of(board).afterCall(safe.equals(player.pick()))));
    }

    private static Player stepped(Player player, Crossing crossing, int share, long now) {
        String pick = requireNonNull(player.pick()).move();
        boolean won = pick.equals(crossing.safePanel());
        boolean broke = !won && !pick.equals(SurvivalGame.WAIT);
        Stake before = Stake.of(player.board());
        Stake stake = new Stake(before.lives() - (broke ? 1 : 0), before.points() + (won ? share : 0));
        Board board = player.board().plus(new Move(pick, broke ? Bridge.BROKE : Bridge.HELD, now));
        return player.after(
                stake.lives() == 0
                        ? board.withStatus(Status.FAILED).withDetails(stake.halved())
                        : board.withStatus(crossing.atLastStep() ? Status.SOLVED : Status.PLAYING)
                                .withDetails(stake));
    }

    private static RoundState nextStep(RoundState state, long opensAt) {
        return state.with(state.round()
                        .withPuzzle(crossing(state).atNextStep(state.players().size())))
                .each(player -> player.withOnTurn(player.open()))
                .withNewTurn(opensAt);
    }

    @Override
    public boolean finished(RoundState state) {
        return !state.any(Player::open);
    }

    /** Until the end, anyone's points may yet be halved. */
    @Override
    public boolean earnsRank(Player player, Round round) {
        return round.over() && Stake.of(player.board()).points() > 0;
    }

    @Override
    public Comparator<Player> ranking(Round round) {
        return Comparator.comparingInt(player -> -Stake.of(player.board()).points());
    }

    @Override
    public List<Integer> progress(Player player, Round round) {
        return List.of(Stake.of(player.board()).points());
    }

    @Override
    public boolean holdsPlace(Player player, Round round) {
        return player.open() || Stake.of(player.board()).points() > 0;
    }

    @Override
    public RivalsSee defaultRivalsSee() {
        return RivalsSee.MOVES;
    }

    private static Crossing crossing(RoundState state) {
        return (Crossing) state.round().puzzle();
    }
}
