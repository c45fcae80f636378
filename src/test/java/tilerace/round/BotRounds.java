package tilerace.round;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tilerace.game.Game;
import tilerace.game.History;
import tilerace.game.Settings;

/** Plays many rounds on the referee alone, to see which seats win. */
public record BotRounds(Game game, Settings settings, RandomGenerator random) {
    /** Chooses every seat's moves in one round. */
    @FunctionalInterface
    public interface Players {
        String choose(RoundState state, Player mover);
    }

    /** Each seat's share of the first places. A seat's id is its number, from 0. */
    public List<Double> sharesOfWins(int rounds, int seats, Supplier<Players> freshPlayers) {
        double[] wins = new double[seats];
        List<String> ids = IntStream.range(0, seats).mapToObj(String::valueOf).toList();
        for (int round = 0; round < rounds; round++) {
            List<Player> winners = playOut(ids, freshPlayers.get()).stream()
                    .filter(player -> Objects.equals(player.rank(), 1))
                    .toList();
            winners.forEach(winner -> wins[seatOf(winner)] += 1.0 / winners.size());
        }
        double total = Arrays.stream(wins).sum();
        return Arrays.stream(wins).mapToObj(won -> won / total).toList();
    }

    public static int seatOf(Player player) {
        return Integer.parseInt(player.id());
    }

    /** Whether one of four seats' share is within four standard deviations of a quarter. */
    public static Predicate<Double> fairIn(int rounds) {
        return share -> Math.abs(share - 0.25) < 4 * Math.sqrt(0.25 * 0.75 / rounds);
    }

    private List<Player> playOut(List<String> ids, Players players) {
        String secret = game.deal(settings, Instant.EPOCH, History.NONE, random).secret();
        Pace chosen = settings.get(RoundSettings.PACE);
        PaceRules pace = chosen.rules();
        Round round = new Round(
                1,
                false,
                settings,
                secret,
                null,
                null,
                null,
                Clocks.from(0, null),
                null,
                null,
                null,
                false,
                ids.get(0));
        RoundState state = Referee.open(game, round, pace, ids, 0);
        while (!state.round().over()) {
            // Earlier seats always pick first, which would show if a pick told the later ones anything.
            Player mover =
                    state.players().stream().filter(Player::onTurn).findFirst().orElseThrow();
            // Thinking time breaks ties in lockstep.
            long now = state.round().clocks().turnOpenedAt() + (chosen == Pace.SURVIVAL ? 0 : random.nextInt(5000));
            List<RoundEvent> events = new Referee(state, pace, now).move(mover, players.choose(state, mover));
            state = events.get(events.size() - 1).state();
        }
        return state.players();
    }
}
