package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.PastRounds.replay;
import static tilerace.room.PastRounds.review;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.game.wordle.deal.SetWord;
import tilerace.review.Results;
import tilerace.review.Reviews;
import tilerace.review.RoundResult;
import tilerace.room.Table;
import tilerace.text.ErrorCode;
import tools.jackson.databind.JsonNode;

/** Ana plays in the first class. Omar is in the second, on her tablet and so as the same guest. */
class NextClassTest {
    private final Table lesson = wordle("spill", "word", "set")
            .seat(ANA, BEN)
            .run(HOST, new SetWord("spill", "a hint"))
            .start()
            .play(ANA, "spill")
            .end()
            .run(HOST, new Moderation.Rename(ANA, "Anna"))
            .run(HOST, new Hosting.ClearSeats());

    private List<RoundResult> results() {
        return new Results(lesson.storage()).page(lesson.room(), null).rounds();
    }

    private Table omarJoins() {
        return lesson.run(ANA, new Seating.Join("Omar", null));
    }

    @Test
    void aClassStartsWithNoNamesScoresOrWordsOfTheLast() {
        JsonNode room = omarJoins().seenBy(ANA);

        assertThat(room.get("firstRound").asInt()).isEqualTo(2);
        assertThat(room.get("seats")).hasToString("[{\"id\":\"Ana\",\"name\":\"Omar\",\"score\":0}]");
        assertThat(room.get("round").propertyNames()).contains("number").doesNotContain("puzzle", "solution", "setter");
    }

    @Test
    void anEarlierReportNeverChangesAndAKickEndsWithItsClass() {
        List<RoundResult> first = results();

        omarJoins().run(HOST, new Moderation.Rename(ANA, "Omar K")).run(HOST, new Moderation.Kick(ANA));
        assertThat(results()).isEqualTo(first);
        assertThat(first.get(0).boards()).map(RoundResult.BoardResult::name).containsExactly("Anna", BEN);

        lesson.configure("word", "random").playedBy(CY).end().run(HOST, new Hosting.ClearSeats());
        assertThat(lesson.seat(ANA).seen().ids()).containsExactly(ANA);
        assertThat(results())
                .endsWith(first.get(0))
                .map(RoundResult::classNumber)
                .containsExactly(2, 1);
    }

    @Test
    void anEarlierRoundOpensForTheOwnerAndForItsPlayersWhoAreInNoLaterClass() {
        omarJoins();

        for (String reader : List.of(HOST, BEN)) {
            assertThat(replay(lesson, 1, reader).findValuesAsString("name")).contains("Anna");
            assertThat(review(lesson, 1, reader).boards())
                    .map(Reviews.Notes::name)
                    .contains("Anna");
        }
        for (String reader : Arrays.asList(ANA, CY, null)) {
            String refusal = ErrorCode.NOT_YOUR_ROUND.refusal().getMessage();
            assertThatThrownBy(() -> replay(lesson, 1, reader)).hasMessage(refusal);
            assertThatThrownBy(() -> review(lesson, 1, reader)).hasMessage(refusal);
        }
    }
}
