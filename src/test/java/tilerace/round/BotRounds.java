package tilerace.round;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tilerace.game.Settings;
import tilerace.room.Hosts;
import tilerace.room.Parts;
import tilerace.room.RoomState;
import tilerace.room.mode.Mode;

/** Plays many rounds on the referee alone, to see which seats win. */
public record BotRounds(Mode mode, Settings settings, RandomGenerator random) {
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
        var room = new RoomState(
                Hosts.of(ids.get(0)),
                settings,
                null,
                List.of(),
                List.of(),
                new Parts(mode.dealer().parts()));
        Round round = RoundBuilder.builder()
                .number(1)
                .settings(settings)
                .puzzle(mode.dealer().deal(room, 0, random, any -> true).puzzle())
                .clocks(Clocks.from(0, null))
                .opener(ids.get(0))
                .build();
        RoundState state = Referee.open(mode.game(), mode.pace(), round, ids, 0);
        while (!state.round().over()) {
            // Earlier seats always pick first, which would show if a pick told the later ones anything.
            Player mover =
                    state.players().stream().filter(Player::onTurn).findFirst().orElseThrow();
            // Thinking time breaks ties in lockstep.
            long now = state.round().clocks().turnOpenedAt() + (mode.pace().timesThinking() ? random.nextInt(5000) : 0);
            List<RoundEvent> events =
                    new Referee(mode.game(), mode.pace(), state, now).move(mover, players.choose(state, mover));
            state = events.get(events.size() - 1).state();
        }
        return state.players();
    }
}
