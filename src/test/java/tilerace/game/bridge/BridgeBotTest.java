package tilerace.game.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.game.Solo.CLOCK;

import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.Solo;
import tilerace.game.Status;

class BridgeBotTest {
    private static final BridgeGame GAME = new BridgeGame();
    private static final Settings TEN_STEPS = new Settings(Map.of());

    private static final Board EMPTY = new Solo(GAME, "UUU", Map.of()).board();

    private final SplittableRandom random = new SplittableRandom(1);

    private IntSummaryStatistics tries(Skill skill) {
        var tries = IntStream.range(0, Boolean.getBoolean("figures") ? 1000 : 300)
                .mapToObj(round -> Bridge.drawn(TEN_STEPS, random))
                .map(bridge -> new Solo(GAME, bridge.panels(), Map.of())
                        .playedBy(GAME.bot(skill, null, TEN_STEPS, random), 100))
                .mapToInt(solo -> solo.board().tries())
                .summaryStatistics();
        System.out.println("Bridge bot " + skill + ": " + tries);
        return tries;
    }

    @Test
    void botsDifferInHowMuchTheyForget() {
        IntSummaryStatistics hard = tries(Skill.HARD);
        assertThat(hard.getMax()).isLessThanOrEqualTo(11);
        assertThat(hard.getAverage()).isBetween(5.8, 6.2);
        assertThat(tries(Skill.NORMAL).getAverage()).isBetween(6.8, 8.0);
        assertThat(tries(Skill.EASY).getAverage()).isBetween(9.5, 13.0);
    }

    @Test
    void aBotLearnsFromARivalsStepsAndFalls() {
        String panels = "UDDUDUUDUD";
        Bot bot = GAME.bot(Skill.HARD, null, TEN_STEPS, random);
        bot.observe(
                new Solo(GAME, panels, Map.of()).play("UDDUDUUDUU".split("")).moves());
        bot.observe(new Solo(GAME, panels, Map.of()).play(CLOCK).moves());
        assertThat(new Solo(GAME, panels, Map.of()).playedBy(bot, 1).board().status())
                .isEqualTo(Status.SOLVED);
    }

    @Test
    void hardNeverForgets() {
        Bot bot = GAME.bot(Skill.HARD, null, TEN_STEPS, random);
        bot.observe(new Solo(GAME, "UUU", Map.of()).play("U").moves());
        assertThat(IntStream.range(0, 2000).mapToObj(i -> bot.choose(EMPTY))).containsOnly("U");
    }

    @Test
    void aBotHurriesOverKnownStepsAndHesitatesAtNewOnes() {
        Bot bot = GAME.bot(Skill.NORMAL, null, TEN_STEPS, random);
        Solo solo = new Solo(GAME, "UUU", Map.of()).play("U");
        bot.observe(solo.moves());
        assertThat(bot.pause(EMPTY)).isEqualTo(new Bot.Pause(500, 900));
        assertThat(bot.pause(solo.board())).isEqualTo(new Bot.Pause(1000, 1800));
    }
}
