package tilerace.round;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.Bot;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.Solo;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Shape;
import tilerace.room.RiggedGames;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.mode.Mode;
import tilerace.words.BundledLists;

/** Four equal bots, who see each other's moves, play many seeded rounds from the same seats. */
class FairnessTest {
    private static final int SEATS = 4;
    private static final int ROUNDS = 600;

    private final Random random = new Random(20_260_306);

    private static ModeCatalog catalog() {
        List<String> words =
                new BundledLists().find(Shape.CLASSIC).orElseThrow().calendar().subList(0, 150);
        return new ModeCatalog(
                RiggedGames.offering(Dictionaries.only(Dictionary.of(Shape.CLASSIC, words, List.of()))),
                ZoneId.of("UTC"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"wordle", "bridge"})
    void lockstepFavoursNoSeat(String game) {
        assertThat(shares(game, "lockstep")).allMatch(BotRounds.fairIn(ROUNDS));
    }

    /** Shows that the measure can tell. */
    @Test
    void turnsDo() {
        assertThat(shares("wordle", "turns")).anyMatch(BotRounds.fairIn(ROUNDS).negate());
    }

    private List<Double> shares(String game, String pace) {
        Settings settings = new Settings(Map.of("game", game, "pace", pace, "word", "random", "bridgeLength", 5));
        Mode mode = catalog().mode(settings);
        return new BotRounds(mode, settings, random).sharesOfWins(ROUNDS, SEATS, () -> {
            List<Bot> bots = Stream.generate(() ->
                            mode.game().bot(Skill.NORMAL, Solo.word("spill").shown(), settings, random))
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
