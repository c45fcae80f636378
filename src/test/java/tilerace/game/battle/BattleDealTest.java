package tilerace.game.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.RiggedGames.ownWord;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.Lists;
import tilerace.game.Sequence;
import tilerace.game.wordle.deal.PutList;
import tilerace.room.SeenRoom;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Hosting;

class BattleDealTest {
    private static Table battle() {
        return wordle("spill", "pace", "battle");
    }

    @Test
    void theRingIsShuffledAndTeamsTakeTurnsInIt() {
        Table table = wordle(null, "pace", "battle", "teams", 2).seat(ANA, BEN, CY, HOST);
        Set<String> hunted = new HashSet<>();
        for (int round = 0; round < 20; round++) {
            SeenRoom seen = table.start().seen();
            String target = seen.board(ANA).get("target").asString();
            assertThat(seen.seat(target).get("team"))
                    .isNotEqualTo(seen.seat(ANA).get("team"));
            hunted.add(target);
            table.end();
        }

        assertThat(hunted).hasSize(2);
    }

    @Test
    void aListIsShuffledAgainWhenItRunsOut() {
        List<String> list = List.of("fig", "pear", "plum");
        Table table = wordle(null, "pace", "battle", "word", "list")
                .run(HOST, new PutList(Lists.map(list, word -> ownWord(word, null))))
                .playedBy(ANA);
        List<String> words =
                Lists.map(((Sequence) table.room().state().round().puzzle()).solutions(), each -> each.solution());

        Set<List<String>> orders = new HashSet<>();
        for (int lap = 3; lap < 90; lap += 3) {
            assertThat(words.subList(lap, lap + 3)).containsExactlyInAnyOrderElementsOf(list);
            assertThat(words.get(lap)).isNotEqualTo(words.get(lap - 1));
            orders.add(words.subList(lap, lap + 3));
        }
        assertThat(orders).hasSizeGreaterThan(2);
    }

    @Test
    void aBoardStopsAtTheMostWords() {
        Table table = battle().playedBy(ANA);
        for (int word = 0; word < BattleDealer.MOST_WORDS; word++) {
            table.play(ANA, "spill");
        }

        assertThat(table.refusal(ANA, "spill")).isEqualTo("BAD_MOVE");
    }

    @ParameterizedTest
    @CsvSource({"game, bridge", "word, daily", "word, set", "rivalsSee, moves", "audienceSees, moves"})
    void itConflictsWith(String setting, String value) {
        assertThat(battle().refusal(HOST, new Hosting.Configure(Table.fields(setting, value))))
                .isEqualTo("BAD_SETTINGS");
    }

    @Test
    void itConflictsWithAClubACountOfWordsAndTheAudiencesSeat() {
        assertThat(Stream.of(
                                new Hosting.Configure(Table.fields("club", true)),
                                new Hosting.Configure(Table.fields("wordCount", 2)),
                                new Audience.AddAudience())
                        .map(command -> battle().refusal(HOST, command)))
                .containsOnly("BAD_SETTINGS");
    }
}
