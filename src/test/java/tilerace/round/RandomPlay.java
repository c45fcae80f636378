package tilerace.round;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;

import java.time.Duration;
import java.util.Random;
import tilerace.room.Table;
import tilerace.room.rules.Command;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tilerace.text.Refusal;

/** One seeded round, which can be played again in a world with another secret. */
final class RandomPlay {
    private static final int ACTS = 80;

    private final GameAndPace contest;
    private final boolean swapped;
    private final Random random;
    private final Table table;

    RandomPlay(GameAndPace contest, boolean swapped, int seed, String rivalsSee) {
        this.contest = contest;
        this.swapped = swapped;
        this.random = new Random(seed * 7919L);
        this.table = contest.world(swapped, "rivalsSee", rivalsSee, "turnSeconds", 10)
                .playedBy(ANA, BEN, CY);
    }

    /** One round, to its end. */
    Table round() {
        for (int act = 0; act < ACTS && !table.seen().over(); act++) {
            act();
        }
        return table.seen().over() ? table : table.end();
    }

    private void act() {
        String guest = random.nextBoolean() ? ANA : BEN;
        String move = contest.in(
                swapped, contest.moves().get(random.nextInt(contest.moves().size())));
        switch (random.nextInt(40)) {
            case 0 -> attempt(guest, new Seating.Leave());
            case 1 -> attempt(guest, new Rounds.Resign(null));
            case 2, 3, 4 -> attempt(guest, new Seating.Join(guest, null));
            case 5, 6, 7, 8 -> table.afterSeconds(random.nextInt(12));
            case 9 -> table.restartAfter(Duration.ofMinutes(1));
            default -> attempt(guest, new Rounds.Move(move, null, null));
        }
    }

    private void attempt(String guest, Command command) {
        long seq = table.room().seq();
        try {
            table.run(guest, command);
        } catch (Refusal refusal) {
            assertThat(table.room().seq()).isEqualTo(seq);
        }
    }
}
