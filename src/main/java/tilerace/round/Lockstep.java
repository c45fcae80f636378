package tilerace.round;

import java.util.Comparator;
import java.util.List;
import tilerace.game.AcceptedMove;
import tilerace.game.SoloGame;
import tilerace.game.Status;

/**
 * Everyone picks in secret, and the picks are played together in a beat, so no seat is better than another. Where a
 * try is a walk, the fallen wait for the last walker and then answer together: one try for everyone is a wave.
 */
final class Lockstep extends SoloPace {
    private static final int WAVES_AFTER_FIRST_SOLVER = 2;

    Lockstep(SoloGame game) {
        super(game);
    }

    @Override
    public String name() {
        return "lockstep";
    }

    @Override
    public RoundState open(RoundState state, long now) {
        return nextBeat(state, now);
    }

    @Override
    public List<RoundEvent> move(RoundState state, Player player, AcceptedMove move, long now) {
        RoundState picked = state.with(afterThinking(state, player, now).picking(move));
        return revealingIfReady(new RoundEvent(EventType.PICKED, player.id(), picked), now);
    }

    @Override
    public List<RoundEvent> resign(RoundState state, Player player, long now) {
        RoundState quit = state.with(player.closed(Status.QUIT));
        boolean beatIsEmpty = !quit.any(rival -> rival.onTurn() || rival.pick() != null);
        return beatIsEmpty
                ? List.of(new RoundEvent(EventType.RESIGNED, player.id(), nextBeat(quit, now)))
                : revealingIfReady(new RoundEvent(EventType.RESIGNED, player.id(), quit), now);
    }

    @Override
    public List<RoundEvent> timeOut(RoundState state, long now) {
        long beatEnd = Clocks.orNever(state.round().clocks().turnEndsAt());
        RoundState missed = state.each(
                player -> player.onTurn() ? afterMiss(state, afterThinking(state, player, beatEnd), now) : player);
        return revealingIfReady(new RoundEvent(EventType.TIMED_OUT, null, missed), now);
    }

    private static Player afterThinking(RoundState state, Player player, long until) {
        long millis = Math.max(0, until - state.round().clocks().turnOpenedAt());
        return player.withThinkingMillis(player.thinkingMillis() + millis).withOnTurn(false);
    }

    private List<RoundEvent> revealingIfReady(RoundEvent event, long now) {
        RoundState state = event.state();
        if (state.any(Player::onTurn)) {
            return List.of(event);
        }
        RoundState revealed = state.each(player -> {
            AcceptedMove pick = player.pick();
            return pick == null ? player : afterMove(state, player, pick, now);
        });
        return List.of(event, new RoundEvent(EventType.REVEALED, null, nextBeat(revealed, afterSuspense(now))));
    }

    private RoundState nextBeat(RoundState state, long now) {
        if (finished(state)) {
            return state;
        }
        Status due = state.any(player -> player.is(Status.PLAYING)) ? Status.PLAYING : Status.FALLEN;
        return state.each(player -> player.withOnTurn(player.is(due))).withNewTurn(now);
    }

    @Override
    public boolean finished(RoundState state) {
        if (state.any(player -> player.is(Status.PLAYING))) {
            return false;
        }
        int lastWave = state.players().stream()
                .filter(player -> player.is(Status.SOLVED))
                .map(solver -> solver.board().tries() + WAVES_AFTER_FIRST_SOLVER)
                .reduce(game.enoughTries(state.settings()), Math::min);
        return !state.any(player -> player.is(Status.FALLEN) && player.board().tries() < lastWave);
    }

    @Override
    public Comparator<Player> ranking(Round round) {
        return Comparator.comparing(player -> game.cost(player.board(), player.thinkingMillis()));
    }

    /** What will decide the ranks comes first. */
    @Override
    public List<Integer> progress(Player player, Round round) {
        return RoundSettings.showsResults(round.settings())
                ? List.of((int) -game.cost(player.board(), 0).first(), game.progress(player.board()))
                : List.of();
    }

    @Override
    public boolean timesThinking() {
        return true;
    }

    @Override
    public RivalsSee defaultRivalsSee() {
        return game.triesAreWalks() ? RivalsSee.MOVES : RivalsSee.RESULTS;
    }
}
