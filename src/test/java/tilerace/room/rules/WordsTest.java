package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.RiggedGames.ownWord;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.Skill;
import tilerace.game.wordle.deal.OwnWords;
import tilerace.game.wordle.deal.PutList;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.Table;
import tilerace.store.Rows;
import tools.jackson.databind.JsonNode;

/** A room's own list, and the words that players set. */
class WordsTest {
    private static Command list(String... words) {
        return new PutList(
                Stream.of(words).map(word -> ownWord(word, "not " + word)).toList());
    }

    private static Command word(String word) {
        return new SetWord(word, null);
    }

    private static String solution(Table table) {
        return table.start().end().seen().round().get("solution").asString();
    }

    private static JsonNode words(Table table) {
        return table.seenBy(SPECTATOR).path("words");
    }

    @Test
    void aListIsUsedUpBeforeItStartsOverAndNeverRepeatsAtOnce() {
        Table table = Table.wordle(null, "word", "list").seat(ANA);
        assertThat(table.refusal(HOST, new Rounds.Start())).isEqualTo("NO_WORD");
        assertThat(table.refusal(ANA, list("cat"))).isEqualTo("NOT_HOST");
        table.run(HOST, list("cat", "elephant", "lemon"));
        List<String> played = new ArrayList<>();
        for (int round = 0; round < 30; round++) {
            played.add(solution(round % 4 == 1 ? table.restartAfter(Duration.ofMinutes(1)) : table));
            assertThat(words(table).get("listLeft").asInt()).isEqualTo(2 - round % 3);
        }
        for (int first = 3; first < played.size(); first += 3) {
            assertThat(played.subList(first, first + 3)).containsExactlyInAnyOrder("cat", "elephant", "lemon");
            assertThat(played.get(first)).isNotEqualTo(played.get(first - 1));
        }
    }

    @Test
    void aCorrectedListRemembersWhatWasPlayed() {
        Table table = Table.wordle(null, "word", "list").seat(ANA).run(HOST, list("cat"));
        assertThat(solution(table)).isEqualTo("cat");
        assertThat(words(table.run(HOST, list("dog", "cat"))).toString())
                .isEqualTo("{\"listSize\":2,\"listLeft\":1,\"waiting\":0}");
        assertThat(solution(table)).isEqualTo("dog");
    }

    @Test
    void theListIsStoredOnceAndShownToNobody() {
        Table table = Table.wordle(null, "word", "list").seat(ANA, BEN).run(HOST, list("cat", "dog"));
        String other = solution(table).equals("cat") ? "dog" : "cat";
        table.run(BEN, word("fox")).run(HOST, new Hosting.HandOver(ANA)).configure("hardMode", true);
        assertThat(table.journal().stream().filter(commit -> Rows.write(commit).contains(other)))
                .hasSize(1);
        for (String viewer : List.of(HOST, ANA, BEN, SPECTATOR)) {
            assertThat(table.receivedBy(viewer).toString() + table.seenBy(viewer))
                    .doesNotContain(other, "fox");
        }
    }

    @Test
    void aMeaningIsToldAtTheEndAndWithHintsFromTheStart() {
        var apple = new PutList(List.of(ownWord("apple", "Apples, not a pineapple")));
        Table table = Table.wordle(null, "word", "list", "dictionary", "strict")
                .run(HOST, apple)
                .playedBy(ANA)
                .play(ANA, "qwert");
        assertThat(table.seen().round().at("/settings/dictionary").asString()).isEqualTo("any");
        assertThat(table.seen().round().toString()).doesNotContain("pineapple");
        assertThat(table.end().seen().round().get("meaning").asString()).isEqualTo("Apples, not a pineapple");
        assertThat(table.configure("hints", true)
                        .start()
                        .seen()
                        .round()
                        .at("/puzzle/hint")
                        .asString())
                .isEqualTo("…s, not a pine…");
    }

    @Test
    void theListGoesWithTheRoleOnlyWhenThatIsHandedOver() {
        Table table = Table.wordle(null).seat(HOST, ANA, BEN, CY).run(HOST, list("cat"));
        table.run(HOST, new Hosting.HandOver(ANA)).online(BEN).run(ANA, new Seating.Leave());
        assertThat(table.seen().host()).isEqualTo(ANA);
        assertThat(Stream.of(HOST, ANA, BEN, CY).filter(table.room().state().part(OwnWords.class)::mayReadList))
                .containsExactly(HOST, ANA);
    }

    @Test
    void theSetterHasNoBoardEvenByJoiningLateAndSeesEveryLetter() {
        Table table = Table.wordle(null, "word", "set", "rivalsSee", "progress").seat(ANA, BEN, CY);
        table.run(ANA, new SetWord(" 미끄럼틀 ", " at the\nplayground ")).start();
        assertThat(table.seen().round().at("/puzzle/hint").asString()).isEqualTo("at the playground");
        assertThat(table.seen().round().get("setter").asString()).isEqualTo(ANA);
        assertThat(table.run(ANA, new Seating.Leave()).seat(ANA).refusal(ANA, "미끄럼틀"))
                .isEqualTo("NOT_PLAYING");
        assertThat(table.refusal(BEN, "slide")).isEqualTo("BAD_MOVE");
        table.play(BEN, "ㅁㅣㄲㅡㄹㅓㅁㅌㅡㄹ");
        assertThat(table.seen(ANA).board(BEN).at("/moves/0/spelling").asString())
                .isEqualTo("미끄럼틀");
        assertThat(table.seen(CY).board(BEN).at("/moves/0").propertyNames()).containsExactly("at");
        assertThat(table.end().seen().round().get("spelling").asString()).isEqualTo("미끄럼틀");
    }

    @Test
    void aSeriesPlaysTheWordsInTheOrderOfTheirArrivalAndEndsOnItsPodium() {
        Table table = Table.wordle(null, "word", "set", "rounds", 5, "pauseSeconds", 2)
                .seat(ANA, BEN);
        table.run(BEN, word("first")).run(HOST, word("second")).run(BEN, word("Again"));
        assertThat(words(table)).hasToString("{\"listSize\":0,\"listLeft\":0,\"waiting\":2,\"hostReady\":true}");
        assertThat(table.seen().seat(BEN).path("wordReady").asBoolean(false)).isTrue();
        table.start().play(ANA, "again");
        assertThat(table.seen().seat(BEN).has("wordReady")).isFalse();
        table.afterSeconds(2).play(ANA, "second").play(BEN, "second").afterSeconds(2);
        assertThat(table.seen().round().get("series")).hasToString("{\"number\":2,\"of\":2}");
        assertThat(table.seen().round().has("nextAt")).isFalse();
        assertThat(table.seen().scores()).containsExactly(3, 1);
        assertThat(table.refusal(HOST, new Rounds.Start())).isEqualTo("NO_WORD");
    }

    @Test
    void aWordWaitsOnlyWhileItsSetterIsSeatedOrHost() {
        Table table = Table.wordle(null, "word", "set").run(HOST, word("one")).seat(HOST, ANA, BEN, CY);
        assertThat(table.seen().seat(HOST).has("wordReady")).isTrue();
        assertThat(table.refusal(SPECTATOR, word("two"))).isEqualTo("NOT_PLAYING");
        table.run(ANA, word("two")).run(BEN, word("three")).run(CY, word("four"));
        table.run(HOST, new Moderation.Kick(ANA)).run(BEN, new Seating.Leave()).run(HOST, new Seating.Leave());
        assertThat(table.seen().last().has("words")).isFalse();
        assertThat(words(table).get("waiting").asInt()).isEqualTo(2);
        assertThat(solution(table)).isEqualTo("one");
        // Cy would have to watch an empty round.
        assertThat(table.refusal(HOST, new Rounds.Start())).isEqualTo("NO_WORD");
        assertThat(solution(table.seat(BEN))).isEqualTo("four");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "ㄱ", "extraordinarily long words", "cat사과", "кот", "c4t"})
    void aWordThatCannotBePlayedIsRefused(String typed) {
        assertThat(Table.wordle(null).refusal(HOST, word(typed))).isEqualTo("BAD_WORD");
    }

    @Test
    void aHintHasUpTo200Characters() {
        Table table = Table.bridge("UDD").run(HOST, new SetWord("cat", "🐈".repeat(200)));
        assertThat(table.refusal(HOST, new SetWord("cat", "x".repeat(201)))).isEqualTo("BAD_WORD");
    }

    @Test
    void botsSitOutALengthThatHasNoList() {
        Table table = Table.wordle(null, "word", "set").run(HOST, new Seating.AddBot(Skill.HARD));
        String bot = table.seen().ids().get(0);
        assertThat(table.run(HOST, word("cat")).refusal(HOST, new Rounds.Start()))
                .isEqualTo("NO_WORD");
        table.playedBy(ANA).run(HOST, new Seating.AddBot(Skill.EASY));
        assertThat(table.seen().onTurn()).containsExactly(ANA);
        assertThat(table.end().run(HOST, word("간식")).start().seen().onTurn()).contains(bot, ANA);
    }

    @Test
    void theNextClassGetsTheWholeListAgain() {
        Table lesson = Table.wordle(null, "word", "list")
                .run(HOST, new PutList(List.of(ownWord("apple", null), ownWord("pear", null))))
                .playedBy(ANA)
                .end();
        assertThat(lesson.seen().snapshot().at("/words/listLeft").asInt()).isOne();

        assertThat(lesson.run(HOST, new Hosting.ClearSeats())
                        .seen()
                        .snapshot()
                        .at("/words/listLeft")
                        .asInt())
                .isEqualTo(2);
    }
}
