package tilerace.round;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.RiggedGames.ownWord;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.wordle.deal.PutList;
import tilerace.room.PastRounds;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Moderation;
import tools.jackson.databind.JsonNode;

class SeveralWordsTest {

    private static final String[] SIX_MISSES = {"hello", "hello", "hello", "hello", "hello", "hello"};

    private static Table twoWords(Object... settings) {
        return wordle("spill those", "wordCount", 2).configure(settings).playedBy(ANA, BEN, CY);
    }

    private static Table listOf(int wordCount, String... words) {
        return wordle(null, "word", "list", "wordCount", wordCount, "hints", true)
                .run(
                        HOST,
                        new PutList(Stream.of(words)
                                .map(word -> ownWord(word, "a fruit"))
                                .toList()))
                .seat(ANA);
    }

    private static List<String> solutions(Table table) {
        return table.seen()
                .round()
                .get("solutions")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    @Test
    void solvingAWordOrUsingItsTriesOpensTheNext() {
        Table table = twoWords().play(ANA, SIX_MISSES).play(ANA, "geese");

        assertThat(table.seen(ANA).drawn(ANA)).isEqualTo("playing 7: geese AAACC");
        assertThat(table.seen(ANA).board(ANA).get("word").asInt()).isEqualTo(2);
        assertThat(table.seen(ANA).board(ANA).get("past").toString())
                .isEqualTo("[{\"solved\":false,\"tries\":6,\"solution\":\"spill\"}]");

        table.play(ANA, "those").play(BEN, SIX_MISSES).play(BEN, SIX_MISSES);

        assertThat(table.seen(ANA).drawn(ANA)).isEqualTo("solved 8: geese AAACC, those CCCCC");
        assertThat(table.seen().drawn(BEN)).startsWith("failed 12");
    }

    @Test
    void hardModeStartsAfreshWithEachWord() {
        Table table = twoWords("hardMode", true).play(ANA, "spill", "geese");

        assertThat(table.refusal(ANA, "spill")).isEqualTo("HARD_MODE");
    }

    @ParameterizedTest
    @CsvSource({"time, 2, 3", "tries, 3, 2"})
    void moreWordsRankFirstEvenOnBoardsThatAreNotDone(String rankBy, int ana, int ben) {
        Table table = twoWords("rankBy", rankBy)
                .play(ANA, "hello", "spill")
                .play(BEN, "spill", "hello", "hello", "hello")
                .play(CY, "hello", "hello", "spill", "those")
                .end();

        assertThat(table.seen().ranks()).containsExactly(ana, ben, 1);
        assertThat(solutions(table)).containsExactly("spill", "those");
    }

    @Test
    void aBoardThatIsDoneWithFewerWordsStandsBehindOneThatIsStillOpen() {
        Table table = twoWords().play(BEN, "spill").play(ANA, "spill").play(ANA, SIX_MISSES);

        assertThat(table.seen().ranks()).containsOnly(0);
        assertThat(table.seen().board(BEN).get("standing").toString()).isEqualTo("[1,1,0,-1,0]");
        assertThat(table.seen().board(ANA).get("standing").toString()).startsWith("[1,1,0,-2,");
    }

    @Test
    void aKickedPlayersWordsEarnNoRank() {
        Table table = twoWords().play(ANA, "spill").play(BEN, "spill");

        assertThat(table.run(HOST, new Moderation.Kick(ANA)).end().seen().ranks())
                .containsExactly(0, 1, 0);
    }

    @Test
    void onlyABoardThatSolvedEveryWordStartsTheFinishClock() {
        Table table = twoWords().play(ANA, SIX_MISSES).play(ANA, "those").play(BEN, "spill");
        assertThat(table.seen().secondsUntil("endsAt")).isNull();

        assertThat(table.play(BEN, "those").seen().secondsUntil("endsAt")).isEqualTo(120);
    }

    @Test
    void aShorterListGivesAsManyWordsAsItHasEachWithItsOwnPuzzle() {
        Table table = listOf(5, "fig", "banana").start();
        JsonNode puzzle = table.seen(ANA).board(ANA).get("puzzle");

        assertThat(table.seen().round().get("wordCount").asInt()).isEqualTo(2);
        assertThat(puzzle.get("hint").asString()).isEqualTo("a fruit");
        assertThat(table.seen().board(ANA).has("puzzle")).isFalse();

        table.play(ANA, puzzle.get("length").asInt() == 3 ? "fig" : "banana");

        assertThat(table.seen(ANA).board(ANA).at("/puzzle/length").asInt())
                .isEqualTo(9 - puzzle.get("length").asInt());
        assertThat(table.seen(ANA).board(ANA).at("/past/0/meaning").asString()).isEqualTo("a fruit");
    }

    @Test
    void aListIsPlayedThroughBeforeAWordComesBack() {
        Table table = listOf(3, "fig", "pear", "plum", "lime");
        List<String> played = new ArrayList<>(solutions(table.start().end()));
        List<String> second = solutions(table.start().end());
        played.add(second.get(0));

        assertThat(played).containsExactlyInAnyOrder("fig", "pear", "plum", "lime");
        assertThat(second).hasSize(3).doesNotHaveDuplicates();
        assertThat(table.seen().snapshot().at("/words/listLeft").asInt()).isEqualTo(2);
    }

    @Test
    void randomWordsAreTheDefaultAndNoneComesTwice() {
        Table table = wordle(null, "wordCount", 50).seat(ANA);
        List<String> played = new ArrayList<>(solutions(table.start().end()));
        played.addAll(solutions(table.start().end()));

        assertThat(played).hasSize(100).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"game, bridge", "pace, turns", "word, daily", "word, set", "rivalsSee, moves", "audienceSees, moves"})
    void itConflictsWith(String setting, String value) {
        assertThat(wordle(null, "wordCount", 2).refusal(HOST, new Hosting.Configure(Table.fields(setting, value))))
                .isEqualTo("BAD_SETTINGS");
    }

    @Test
    void itConflictsWithAClubAndTheAudiencesSeat() {
        Table table = wordle(null, "wordCount", 2);

        assertThat(table.refusal(HOST, new Hosting.Configure(Table.fields("club", true))))
                .isEqualTo("BAD_SETTINGS");
        assertThat(table.refusal(HOST, new Audience.AddAudience())).isEqualTo("BAD_SETTINGS");
        assertThat(wordle(null)
                        .run(HOST, new Audience.AddAudience())
                        .refusal(HOST, new Hosting.Configure(Table.fields("wordCount", 2))))
                .isEqualTo("BAD_SETTINGS");
    }

    @Test
    void theReplayAndTheReviewHaveEveryWordAndEveryGuess() {
        Table table = twoWords()
                .play(ANA, "hello", "spill", "geese")
                .clockSetBy(Duration.ofHours(1))
                .end();

        JsonNode solving = PastRounds.replay(table, 1, BEN).at("/events/2/seats/0/board");
        JsonNode notes = Table.JSON
                .mapper()
                .valueToTree(PastRounds.review(table, 1, BEN).boards().get(0).notes());

        assertThat(solving.at("/past/0/moves").findValuesAsString("move")).containsExactly("hello", "spill");
        assertThat(notes.valueStream()
                        .map(note -> note.get("word") + "." + note.get("try") + " "
                                + note.get("move").asString()))
                .containsExactly("1.1 hello", "1.2 spill", "2.1 geese");
    }
}
