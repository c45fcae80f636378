package tilerace.game.survival;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tilerace.game.Bot;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.room.mode.Mode;
import tilerace.round.BotRounds;
import tilerace.round.Player;

/** Bots play seeded rounds of ten steps and three lives, under the real rules. */
class SurvivalBotTest {
    private static final int ROUNDS = Boolean.getBoolean("figures") ? 2000 : 600;
    private static final Mode MODE = SurvivalGame.mode();
    private static final Settings SETTINGS = new Settings(Map.of("pace", "survival", "rivalsSee", "moves"));

    private final Random random = new Random(20_261_225);

    @Test
    void noSeatHasAnAdvantage() {

        assertThat(shares(Collections.nCopies(4, Skill.NORMAL))).allMatch(BotRounds.fairIn(ROUNDS));
    }

    @Test
    void theHardBotBeatsTheEasyOne() {
        assertThat(shares(List.of(Skill.EASY, Skill.HARD)).get(1)).isGreaterThan(0.6);
    }

    @Test
    void eachSkillWinsMoreThanTheOneBelowIt() {
        List<Double> shares = shares(List.of(Skill.EASY, Skill.NORMAL, Skill.HARD));
        assertThat(shares.get(1)).isGreaterThan(shares.get(0) + 0.04);
        assertThat(shares.get(2)).isGreaterThan(shares.get(1) + 0.04);
    }

    private List<Double> shares(List<Skill> skills) {
        BotRounds.Players bots = (state, mover) -> {
            Puzzle.Shown shown = state.round().puzzle().shown();
            Skill skill = skills.get(BotRounds.seatOf(mover));
            Bot bot = MODE.game().bot(skill, shown, SETTINGS, random);
            bot.survey(shown, Lists.map(Lists.without(state.players(), mover), Player::board));
            return bot.choose(mover.board());
        };
        List<Double> shares = new BotRounds(MODE, SETTINGS, random).sharesOfWins(ROUNDS, skills.size(), () -> bots);
        System.out.println("Survival wins of " + skills + ": "
                + shares.stream().map(share -> Math.round(share * 100) + "%").toList());
        return shares;
    }
}
