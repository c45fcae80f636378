package tilerace.game.battle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilerace.game.Bot;
import tilerace.game.Skill;
import tilerace.room.RoomState;
import tilerace.room.Table;
import tilerace.room.mode.Mode;
import tilerace.round.Player;
import tilerace.round.Referee;
import tilerace.round.RoundEvent;
import tilerace.round.RoundState;

/** Bots play seeded Battles under the real rules. {@code -Dfigures} plays more, and prints the figures of docs/performance.md. */
class BattleBotTest {
    private static final boolean FIGURES = Boolean.getBoolean("figures");
    private static final int BATTLES = FIGURES ? 60 : 12;

    /** @param slowness how many times longer than a bot of that skill it takes over a guess */
    private record Entrant(Skill skill, double slowness) {}

    private static final Entrant EASY = new Entrant(Skill.EASY, 1);
    private static final Entrant NORMAL = new Entrant(Skill.NORMAL, 1);
    private static final Entrant HARD = new Entrant(Skill.HARD, 1);
    /** Guesses any word that fits, about every 20 seconds. */
    private static final Entrant VISITOR = new Entrant(Skill.NORMAL, 1.33);

    /** @param idle the share of the players' time in which they were out, or down with no way back */
    private record Outcome(double firstWins, double seconds, double idle) {}

    @Test
    void aVisitorUsuallyBeatsTwoEasyBots() {
        assertThat(play(List.of(VISITOR, EASY, EASY)).firstWins()).isGreaterThan(0.55);
    }

    @Test
    void aHardBotUsuallyBeatsANormalOne() {
        assertThat(play(List.of(HARD, NORMAL)).firstWins()).isGreaterThan(0.7);
    }

    @Test
    void aBattleTakesAFewMinutesAndFewSitIdle() {
        List<Entrant> mixed = List.of(NORMAL, VISITOR, EASY, VISITOR, NORMAL, HARD);
        for (int players : FIGURES ? List.of(2, 6, 30) : List.of(6)) {
            Outcome outcome = play(IntStream.range(0, players)
                    .mapToObj(seat -> mixed.get(seat % 6))
                    .toList());

            assertThat(outcome.seconds()).isBetween(120.0, 330.0);
            assertThat(outcome.idle()).isLessThan(0.25);
        }
    }

    private static Outcome play(List<Entrant> entrants) {
        String[] ids =
                IntStream.range(0, entrants.size()).mapToObj(seat -> "" + seat).toArray(String[]::new);
        Table table = Table.wordle(null, "pace", "battle", "maxPlayers", 30).playedBy(ids);
        RoomState room = table.room().state();
        Mode mode = table.catalog().mode(room.settings());
        double wins = 0;
        double millis = 0;
        double idle = 0;
        for (int seed = 0; seed < BATTLES; seed++) {
            var random = new Random(seed * 7919L);
            var round = room.round()
                    .withPuzzle(
                            mode.dealer().deal(room, 0, random, deal -> true).puzzle());
            RoundState end =
                    play(mode, Referee.open(mode.game(), mode.pace(), round, List.of(ids), 0), entrants, random);
            List<Life> fallen =
                    end.players().stream().map(Life::of).filter(Life::down).toList();
            int length = fallen.stream().mapToInt(Life::until).max().orElseThrow();
            wins += end.players().get(0).rank() == 1 ? 1 : 0;
            millis += length;
            idle += fallen.stream()
                    .mapToInt(life ->
                            Math.max(0, length - Math.max(life.until(), life.spent() ? 0 : life.suddenDeath())))
                    .sum();
        }
        var outcome = new Outcome(wins / BATTLES, millis / BATTLES / 1000, idle / millis / ids.length);
        if (FIGURES) {
            System.out.println(ids.length + " players, the first " + entrants.get(0) + ": " + outcome);
        }
        return outcome;
    }

    private static RoundState play(Mode mode, RoundState start, List<Entrant> entrants, Random random) {
        Arena arena = (Arena) start.round().puzzle();
        Map<String, Bot> bots = new HashMap<>();
        Map<String, Long> movesAt = new HashMap<>();
        RoundState state = start;
        long now = start.round().clocks().startsAt();
        while (!state.round().over()) {
            for (Player player : state.players()) {
                if (!player.open()) {
                    movesAt.remove(player.id());
                } else if (!movesAt.containsKey(player.id())) {
                    Entrant entrant = entrants.get(Integer.parseInt(player.id()));
                    if (player.board().moves().isEmpty()) {
                        var shown = arena.position(arena.indexOf(player.board()), true);
                        bots.put(player.id(), mode.game().bot(entrant.skill(), shown, state.settings(), random));
                    }
                    Bot bot = bots.get(player.id());
                    bot.observe(player.board().moves());
                    movesAt.put(
                            player.id(),
                            now + (long) (bot.pause(player.board()).drawMillis(random) * entrant.slowness()));
                }
            }
            String next = Collections.min(movesAt.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            now = Math.min(movesAt.get(next), state.turnDeadline());
            var referee = new Referee(mode.game(), mode.pace(), state, now);
            List<RoundEvent> events = referee.meetDeadlines();
            if (events.isEmpty()) {
                Player mover = state.player(next).orElseThrow();
                events = referee.move(mover, bots.get(next).choose(mover.board()));
                movesAt.remove(next);
            }
            state = events.get(events.size() - 1).state();
        }
        return state;
    }
}
