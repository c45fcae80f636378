package tilerace.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import tilerace.room.Table;
import tilerace.room.rules.Seating;

/** The sizes that docs/protocol.md tells a client to expect. */
class MessageSizeTest {
    private static final int STATED_LIMIT = 1 << 20;

    @Test
    void aHundredPlayersOnTheLongestBridgeTakeAboutAHundredKilobytes() {
        assertThat(largestMessage(100, Integer::toString) / 1000).isBetween(90, 120);
    }

    /** A round keeps up to 300 seats, with those that were left. Each of these names is 20 characters as drawn. */
    @Test
    void theMostSeatsWithLongNamesFitTheStatedLimit() {
        assertThat(largestMessage(300, number -> "👩‍👩‍👧‍👦".repeat(17) + number))
                .isBetween(300_000, STATED_LIMIT);
    }

    private static int largestMessage(int seats, IntFunction<String> names) {
        Table table = Table.bridge("U".repeat(20), "pace", "race", "maxPlayers", 100, "rivalsSee", "moves")
                .playedBy(Table.ANA);
        for (int number = 1; number < seats; number++) {
            String player = "player-number-%03d".formatted(number);
            table.run(player, new Seating.Join(names.apply(number), null))
                    .play(player, "U".repeat(20).split(""));
            if (number >= 99) {
                table.run(player, new Seating.Leave());
            }
        }
        return table.end().receivedBy(Table.SPECTATOR).stream()
                .mapToInt(message -> Table.JSON.encode(message).length)
                .max()
                .orElseThrow();
    }
}
