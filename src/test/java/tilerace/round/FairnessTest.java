package tilerace.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.game.Bot;
import tilerace.game.Game;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.bridge.BridgeGame;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.WordleGame;
import tilerace.words.BundledLists;

/** Four equal bots, who see each other's moves, play many seeded rounds from the same seats. */
class FairnessTest {
    private static final int SEATS = 4;
    private static final int ROUNDS = 1200;

    private final Random random = new Random(20_260_306);

    static Stream<Game> games() {
        List<String> words =
                new BundledLists().find(Shape.CLASSIC).orElseThrow().calendar().subList(0, 150);
        return Stream.of(new WordleGame(Dictionary.of(words, List.of())), new BridgeGame());
    }

    @ParameterizedTest
    @MethodSource("games")
    void lockstepFavoursNoSeat(Game game) {
        assertThat(shares(game, "lockstep")).allMatch(BotRounds.fairIn(ROUNDS));
    }

    /** Shows that the measure can tell. */
    @Test
    void turnsDo() {
        assertThat(shares(games().findFirst().orElseThrow(), "turns"))
                .anyMatch(BotRounds.fairIn(ROUNDS).negate());
    }

    private List<Double> shares(Game game, String pace) {
        Settings settings = new Settings(Map.of("pace", pace, "word", "random", "bridgeLength", 5));
        return new BotRounds(game, settings, random).sharesOfWins(ROUNDS, SEATS, () -> {
            List<Bot> bots = Stream.generate(() -> game.bot(Skill.NORMAL, settings, random))
                    .limit(SEATS)
                    .toList();
            return (state, mover) -> {
                Bot bot = bots.get(BotRounds.seatOf(mover));
                state.players().forEach(player -> bot.observe(player.board().moves()));
                return bot.choose(mover.board());
            };
        });
    }
}
