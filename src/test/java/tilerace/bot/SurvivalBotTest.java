package tilerace.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tilerace.game.Game;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.bridge.BridgeGame;
import tilerace.room.Headcount;
import tilerace.room.Moment;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.Timeline;
import tilerace.round.BotRounds;
import tilerace.round.RoundState;
import tilerace.view.Snapshot;
import tilerace.view.Visibility;

/** Bots play seeded rounds of ten steps and three lives, under the real rules and from their own views. */
class SurvivalBotTest {
    private static final int ROUNDS = 2000;
    private static final Game GAME = new BridgeGame();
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
            Snapshot view = viewOf(mover.id(), state);
            Skill skill = skills.get(BotRounds.seatOf(mover));
            return new SurvivalBot(mover.id(), skill, GAME.survival().orElseThrow(), () -> view, random)
                    .choose(mover.board());
        };
        List<Double> shares = new BotRounds(GAME, SETTINGS, random).sharesOfWins(ROUNDS, skills.size(), () -> bots);
        System.out.println("Survival wins of " + skills + ": "
                + shares.stream().map(share -> Math.round(share * 100) + "%").toList());
        return shares;
    }

    private static Snapshot viewOf(String id, RoundState state) {
        List<Seat> seats = state.players().stream()
                .map(player -> Seat.fresh(player.id(), player.id(), 0, null).withPlayer(player))
                .toList();
        Room room = Room.created(
                "BRIDGE", new RoomState(id, SETTINGS, state.round(), seats, null), new Moment(0, Timeline.UNBROKEN));
        return Snapshot.of(room, Visibility.of(room, id), Headcount.NOBODY, 0);
    }
}
