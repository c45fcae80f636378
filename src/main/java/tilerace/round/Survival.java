package tilerace.round;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import tilerace.game.Board;
import tilerace.game.Game;
import tilerace.game.Move;
import tilerace.game.Status;
import tilerace.game.SurvivalGame;

/**
 * The group crosses together, a step to a beat. Everyone picks in secret, and either dares a panel, risking a life for
 * a share of the pot, or waits and follows.
 */
final class Survival implements PaceRules {

    // Screens take this long to show a reveal, and that must not come off the next step's clock.
    private static final long REVEAL_MILLIS = 3000;

    @Override
    public RoundState open(RoundState state, long now) {
        Stake stake = new Stake(state.settings().get(RoundSettings.LIVES), 0);
        return nextStep(state.each(player -> player.with(stake)), new Crossing(0, 0, ""), now);
    }

    @Override
    public String accept(RoundState state, Player player, String input) {
        return game(state).accept(input);
    }

    @Override
    public boolean holdsPicks() {
        return true;
    }

    @Override
    public List<RoundEvent> move(RoundState state, Player player, String move, long now) {
        return revealingIfReady(
                new RoundEvent(EventType.PICKED, player.id(), state.with(picking(player, move, 0))), now);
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

    private static Player afterMiss(Player player) {
        int misses = player.misses() + 1;
        Player waiting = picking(player, SurvivalGame.WAIT, misses);
        return misses < RoundState.MISSES_TO_QUIT ? waiting : quit(waiting);
    }

    private static Player picking(Player player, String pick, int misses) {
        return player.with(player.board(), misses).afterThinking(0, pick);
    }

    private static Player quit(Player player) {
        return player.closed(Status.QUIT).with(stakeOf(player).halved());
    }

    private List<RoundEvent> revealingIfReady(RoundEvent event, long now) {
        RoundState state = event.state();
        return state.any(Player::onTurn) || finished(state)
                ? List.of(event)
                : List.of(event, new RoundEvent(EventType.REVEALED, null, revealed(state, now)));
    }

    private RoundState revealed(RoundState state, long now) {
        Crossing crossing = requireNonNull(state.round().crossing());
        String wholePath = game(state).path(state.round().secret());
        String safe = wholePath.substring(crossing.step() - 1, crossing.step());
        int winners = (int) state.players().stream()
                .filter(player -> safe.equals(player.pick()))
                .count();
        int share = winners == 0 ? 0 : crossing.pot() / winners;
        boolean last = crossing.step() == wholePath.length();
        RoundState played = state.each(player -> player.open() ? stepped(player, safe, share, last, now) : player);
        Crossing after = new Crossing(crossing.step(), winners == 0 ? crossing.pot() : 0, crossing.path() + safe);
        return finished(played)
                ? played.with(played.round().with(after))
                : nextStep(played, after, now + REVEAL_MILLIS);
    }

    private static Player stepped(Player player, String safe, int share, boolean last, long now) {
        String pick = requireNonNull(player.pick());
        boolean won = pick.equals(safe);
        boolean broke = !won && !pick.equals(SurvivalGame.WAIT);
        Stake before = stakeOf(player);
        Stake stake = new Stake(before.lives() - (broke ? 1 : 0), before.points() + (won ? share : 0));
        boolean out = stake.lives() == 0;
        Status onward = last ? Status.SOLVED : Status.PLAYING;
        Board board = player.board()
                .with(new Move(pick, broke ? SurvivalGame.BROKE : SurvivalGame.HELD, now))
                .with(out ? Status.FAILED : onward);
        return player.with(board, player.misses()).with(out ? stake.halved() : stake);
    }

    private static RoundState nextStep(RoundState state, Crossing last, long opensAt) {
        Crossing next = new Crossing(
                last.step() + 1,
                last.pot() + SurvivalGame.POINTS_PER_BOARD * state.players().size(),
                last.path());
        return state.with(state.round().with(next))
                .each(player -> player.onTurn(player.open()))
                .withNewTurn(opensAt);
    }

    @Override
    public boolean finished(RoundState state) {
        return !state.any(Player::open);
    }

    /** Until the end, anyone's points may yet be halved. */
    @Override
    public boolean earnsRank(Player player, Round round) {
        return round.over() && stakeOf(player).points() > 0;
    }

    @Override
    public Comparator<Player> ranking(RoundState state) {
        return Comparator.comparingInt(player -> -stakeOf(player).points());
    }

    @Override
    public boolean admitsLatecomers() {
        return false;
    }

    @Override
    public RivalsSee defaultRivalsSee(Game game) {
        return RivalsSee.MOVES;
    }

    private static SurvivalGame game(RoundState state) {
        return state.game().survival().orElseThrow();
    }

    private static Stake stakeOf(Player player) {
        return requireNonNull(player.stake());
    }
}
