package tilerace.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.PastRounds.replay;
import static tilerace.room.PastRounds.review;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;
import static tilerace.room.Table.wordle;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.wordle.deal.SetWord;
import tilerace.review.Reviews;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Rounds;
import tilerace.text.ErrorCode;

/** Nobody is given the answer while they, or somebody who sees their screen, can still score with it. */
class SecretsTest {
    private static Table watched(String how) {
        Table table = how.equals("moves")
                ? wordle("spill", "audienceSees", "moves")
                : wordle("spill").run(HOST, new Audience.AddAudience());
        return table.playedBy(ANA, BEN);
    }

    @ParameterizedTest
    @CsvSource({"moves, Ana", "seat, audience"})
    void watchersGetTheSolvingMoveOnlyWhenTheRoundEnds(String how, String solver) {
        Table table = watched(how).play(solver, "hello", "spill");

        assertThat(table.seen().drawn(solver)).isEqualTo("solved 2: hello AAPCA, ? CCCCC");
        assertThat(table.receivedBy(SPECTATOR).toString()).doesNotContain("spill");
        assertThat(table.end().seen().drawn(solver)).endsWith("spill CCCCC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"moves", "seat"})
    void aWatcherWhoSitsDownPlaysFromTheNextRound(String how) {
        Table table = watched(how).seat(CY);

        assertThat(table.refusal(CY, "spill")).isEqualTo("NOT_PLAYING");
        assertThat(table.end().start().seen().onTurn()).contains(CY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"club", "challenge"})
    void theWordAndTheReviewComeWithTheLastTryAndNotWithGivingUp(String format) {
        Table table = wordle("spill", format, true).seat(ANA, BEN);
        if (format.equals("challenge")) {
            table.start();
        }
        table.play(ANA, "hello").run(ANA, new Rounds.Resign(null));
        table.play(BEN, "hello", "hello", "hello", "hello", "hello", "hello");

        assertThat(table.receivedBy(ANA).toString()).doesNotContain("spill");
        assertThatThrownBy(() -> review(table, 1, ANA))
                .hasMessage(ErrorCode.ROUND_RUNNING.refusal().getMessage());
        assertThat(table.seen(BEN).board(BEN).get("solution").asString()).isEqualTo("spill");
        assertThat(review(table, 1, BEN).boards()).map(Reviews.Notes::id).containsExactly(BEN);
    }

    @ParameterizedTest
    @CsvSource({"race, 3", "battle, 1"})
    void nothingThatIsSentDependsOnAWordThatItsViewerHasNotFinished(String pace, int wordCount) {
        List<Table> worlds = Stream.of("spill those dread", "spill chose bread")
                .map(words -> wordle(words, "pace", pace, "wordCount", wordCount)
                        .playedBy(ANA, BEN)
                        .play(ANA, "spill", "geese")
                        .play(BEN, "hello"))
                .toList();

        for (String viewer : List.of(SPECTATOR, HOST, ANA, BEN)) {
            assertThat(worlds.get(0).receivedBy(viewer)).isEqualTo(worlds.get(1).receivedBy(viewer));
        }
        assertThat(worlds.get(0).end().seen().last())
                .isNotEqualTo(worlds.get(1).end().seen().last());
    }

    @ParameterizedTest
    @CsvSource({"race, 3, false", "race, 3, true", "battle, 1, false"})
    void nobodyGetsOneOfSeveralWordsBeforeTheyHaveFinishedIt(String pace, int wordCount, boolean challenge) {
        Table table = wordle("spill those dread", "pace", pace, "wordCount", wordCount, "challenge", challenge)
                .playedBy(ANA, BEN, CY);

        table.play(ANA, "label", "spill", "geese", "those", "dread").play(BEN, "spill", "hello");

        for (String viewer : List.of(SPECTATOR, HOST, CY)) {
            assertThat(table.receivedBy(viewer).toString() + table.seenBy(viewer))
                    .doesNotContain("spill", "those", "dread", "geese", "hello");
        }
        assertThat(table.receivedBy(BEN).toString()).contains("spill").doesNotContain("those", "dread", "label");
        assertThat(table.receivedBy(ANA).toString()).contains("dread").doesNotContain("hello");
        assertThatThrownBy(() -> review(table, 1, BEN))
                .hasMessage(ErrorCode.ROUND_RUNNING.refusal().getMessage());
        assertThatThrownBy(() -> replay(table, 1, ANA))
                .hasMessage(ErrorCode.ROUND_RUNNING.refusal().getMessage());
    }

    @Test
    void aGameNightShowsNeitherTheDrawnWordNorThoseThatStillWait() {
        var friendsWord = Map.of("game", "wordle", "pace", "race", "word", "set");
        var shared = Map.of("game", "bridge", "pace", "survival");
        Table table = wordle("spill", "playlist", List.of(shared, friendsWord))
                .playedBy(ANA, BEN, CY)
                .end();
        table.run(ANA, new SetWord("tiger", null))
                .run(BEN, new SetWord("tiger", null))
                .afterSeconds(10);

        table.play(CY, "hello");

        assertThat(table.seen().drawn(CY))
                .as("Survival's open moves end with its round")
                .contains("? ");
        assertThat(List.of(ANA, BEN, CY, HOST, SPECTATOR))
                .noneMatch(viewer -> table.receivedBy(viewer).toString().contains("tiger"));
    }
}
