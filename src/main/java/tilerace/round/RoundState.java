package tilerace.round;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Settings;

/** A round with its players in seat order: everything that a pace decides from. */
public record RoundState(Round round, List<Player> players) {
    public Settings settings() {
        return round.settings();
    }

    public Optional<Player> player(@Nullable String id) {
        for (Player player : players) {
            if (player.id().equals(id)) {
                return Optional.of(player);
            }
        }
        return Optional.empty();
    }

    public boolean any(Predicate<Player> test) {
        for (Player player : players) {
            if (test.test(player)) {
                return true;
            }
        }
        return false;
    }

    public RoundState each(UnaryOperator<Player> change) {
        return new RoundState(round, Lists.map(players, change));
    }

    public RoundState with(Player changed) {
        return each(player -> player.id().equals(changed.id()) ? changed : player);
    }

    public RoundState with(Round next) {
        return new RoundState(next, players);
    }

    public RoundState with(Clocks clocks) {
        return with(round.withClocks(clocks));
    }

    /** When the turn's clock, or the first of the players' own clocks, runs out. */
    public long turnDeadline() {
        long first = Clocks.orNever(round.clocks().turnEndsAt());
        for (Player player : players) {
            first = Math.min(first, player.deadline());
        }
        return first;
    }

    /** A lone player keeps nobody waiting, so has no turn clock. */
    public RoundState withNewTurn(long now) {
        int seconds = players.size() > 1 ? settings().get(RoundSettings.TURN_SECONDS) : 0;
        return with(round.clocks().turnFrom(now, seconds));
    }
}
