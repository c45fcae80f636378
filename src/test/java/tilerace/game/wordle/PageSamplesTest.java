package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.room.Table;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The pages hold no rules, so the boards in their pictures and their help are checked here. */
class PageSamplesTest {
    private static JsonNode samplesOf(String game) {
        return JsonMapper.shared().readTree(Path.of("web-client/src/modes", game, "samples.json"));
    }

    @Test
    void everySampleGuessHasItsRealTiles() {
        List<JsonNode> boards =
                samplesOf("wordle").valueStream().flatMap(JsonNode::valueStream).toList();

        assertThat(boards).isNotEmpty();
        for (JsonNode board : boards) {
            String answer = board.get("answer").asString();
            assertThat(board.get("guesses"))
                    .isNotEmpty()
                    .allSatisfy(guess -> assertThat(guess.get("result").asString())
                            .as("%s against %s", guess.get("move"), answer)
                            .isEqualTo(Tiles.of(answer, guess.get("move").asString())));
        }
    }

    @Test
    void everySampleWalkEndsAsItWouldOnItsBridge() {
        JsonNode samples = samplesOf("bridge");

        assertThat(samples.get("tries")).isNotEmpty().allSatisfy(walk -> {
            Table table = Table.bridge(samples.get("way").asString(), "pace", "race")
                    .playedBy(ANA)
                    .play(ANA, walk.get("moves").asString().split(""));
            assertThat(String.join("", table.seen(ANA).board(ANA).get("moves").findValuesAsString("result")))
                    .isEqualTo(walk.get("results").asString());
        });
    }
}
