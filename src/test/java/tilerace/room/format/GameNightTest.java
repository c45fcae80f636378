package tilerace.room.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.fields;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.game.Feat;
import tilerace.game.wordle.deal.SetWord;
import tilerace.review.Results;
import tilerace.review.RoundResult;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.rules.FirstPlays;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Rounds;
import tools.jackson.databind.JsonNode;

class GameNightTest {
    private static final Map<String, Object> RACE = entry("wordle", "race");
    private static final Map<String, Object> FRIENDS_WORD = entry("wordle", "race", "word", "set", "pauseSeconds", 40);
    private static final Map<String, Object> SURVIVAL = entry("bridge", "survival", "bridgeLength", 3);

    private static Map<String, Object> entry(String game, String pace, Object... others) {
        Map<String, Object> entry = fields(others);
        entry.putAll(fields("game", game, "pace", pace));
        return entry;
    }

    private static Table night(Object... entries) {
        return Table.wordle("spill", "word", "random", "playlist", List.of(entries));
    }

    @Test
    void eachRoundLaysItsEntryOverTheRoomsSettingsAndTheBreakNamesTheNext() {
        Table night =
                night(RACE, SURVIVAL, RACE).configure("lives", 1, "rounds", 9).playedBy(ANA, BEN);
        assertThat(night.seen().round().has("next")).isFalse();

        assertThat(night.end().seen().round().get("next")).hasToString("{\"game\":\"bridge\",\"pace\":\"survival\"}");

        JsonNode round =
                night.restartAfter(Duration.ofHours(1)).afterSeconds(10).seen().round();
        assertThat(round.get("series")).hasToString("{\"number\":2,\"of\":3}");
        assertThat(Stream.of("pace", "bridgeLength", "lives", "turnSeconds", "rivalsSee"))
                .map(name -> round.get("settings").get(name).asString())
                .containsExactly("survival", "3", "1", "10", "moves");
        assertThat(night.seen().snapshot().at("/settings/game").asString()).isEqualTo("wordle");
    }

    @Test
    void theBreakBeforeADaysWordLooksUpWhoHasPlayedIt() {
        Table night = night(SURVIVAL, entry("wordle", "race", "word", "daily"), RACE)
                .playedBy(ANA, BEN)
                .end();

        assertThat(FirstPlays.puzzleOf(night.room().state(), night.catalog(), night.now()))
                .isNotNull()
                .isEqualTo(night.start().room().state().round().puzzle().dailyId());
    }

    @Test
    void aMoveScoresAPointAndTheLastRoundCountsDouble() {
        Table night = night(RACE, RACE).playedBy(ANA, BEN, CY);

        assertThat(night.play(ANA, "spill").play(BEN, "hello").end().seen().scores())
                .containsExactly(3, 1, 0);
        night.start().play(BEN, "spill").play(CY, "hello").end();

        assertThat(night.seen().scores()).containsExactly(3, 7, 2);
        assertThat(night.seen().snapshot().findValuesAsString("gained")).containsExactly("0", "6", "2");
        assertThat(night.seen().round().has("next")).isFalse();
        assertThat(new Results(night.storage()).all(night.room()))
                .toIterable()
                .flatMap(RoundResult::boards)
                .map(RoundResult.BoardResult::points)
                .containsExactlyInAnyOrder(3, 1, 0, 0, 6, 2);
        assertThat(night.start().seen().scores()).containsExactly(0, 0, 0);
    }

    @Test
    void aMissedClockIsNoMove() {
        Table night = night(SURVIVAL, RACE).playedBy(ANA, BEN).play(ANA, "W").afterSeconds(10);

        assertThat(night.seen().drawn(BEN)).endsWith("W O");
        assertThat(night.end().seen().scores()).containsExactly(1, 0);
    }

    @Test
    void theSetterScoresTheMeanOfTheOthersPoints() {
        Table night =
                night(RACE, FRIENDS_WORD, RACE).playedBy(ANA, BEN, CY, HOST).end();
        assertThat(night.seen().secondsUntil("nextAt")).isEqualTo(40);

        night.run(ANA, new SetWord("tiger", null)).afterSeconds(40);
        night.play(BEN, "tiger").play(CY, "tiger").play(HOST, "lemon").end();

        assertThat(night.seen().scores()).containsExactly(2, 3, 2, 1);
        var rounds = new Results(night.storage()).page(night.room(), null).rounds();
        assertThat(rounds.get(0).setter()).isEqualTo(new RoundResult.Setter(ANA, ANA, 2));
    }

    @Test
    void theWordIsDrawnByLot() {
        Table night = night(FRIENDS_WORD).seat(ANA, BEN);
        Set<Boolean> oldestDrawn = new HashSet<>();
        String oldest = ANA;
        for (int round = 0; round < 40; round++) {
            night.run(ANA, new SetWord("tiger", null))
                    .run(BEN, new SetWord("lemon", null))
                    .start();
            String setter = night.seen().round().get("setter").asString();
            oldestDrawn.add(setter.equals(oldest));
            oldest = setter.equals(ANA) ? BEN : ANA;
            night.end();
        }
        assertThat(oldestDrawn).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void withNoWordThatAnybodyCouldPlayItIsARandomOneWithItsDictionary() {
        Table night = night(FRIENDS_WORD, FRIENDS_WORD).playedBy(ANA);
        assertThat(night.refusal(ANA, "qqqqq")).isEqualTo("NOT_IN_DICTIONARY");

        night.end().run(ANA, new SetWord("tiger", null)).afterSeconds(40);

        assertThat(night.seen().round().at("/settings/word").asString()).isEqualTo("random");
        assertThat(night.play(ANA, "spill").seen().scores()).containsExactly(2);
    }

    @Test
    void inALanguageWithNoRandomWordsItIsAnEnglishOne() {
        Map<String, Object> french = new HashMap<>(FRIENDS_WORD);
        french.put("language", "fr");

        assertThat(night(french, french)
                        .playedBy(ANA)
                        .seen()
                        .round()
                        .at("/puzzle/language")
                        .asString())
                .isEqualTo("en");
    }

    @Test
    void awardsGoToThoseOffThePodiumForWhatTheyDid() {
        Table night = night(RACE, RACE).playedBy(ANA, BEN, CY, "Di", "Ed", "Flo");
        night.play(ANA, "spill").play(BEN, "spill").play(CY, "spill").play("Di", "hello", "spill");
        night.play("Ed", "hello", "hello", "hello", "hello", "hello", "spill")
                .play("Flo", "hello")
                .end();
        assertThat(night.seen().snapshot().findValue("award")).isNull();

        night.start().play("Di", "hello").end();

        assertThat(night.seen().scores()).containsExactly(6, 5, 4, 5, 2, 1);
        assertThat(Stream.of(ANA, BEN, CY, "Di", "Ed", "Flo"))
                .map(id -> night.seen().seat(id).path("award").toString())
                .containsExactly(
                        "",
                        "",
                        "{\"kind\":\"quickSolves\",\"count\":1}",
                        "",
                        "{\"kind\":\"lastTries\",\"count\":1}",
                        "");
        assertThat(night.start().end().start().end().seen().snapshot().findValue("award"))
                .isNull();
    }

    @Test
    void aKnockDownInBattleIsAFeat() {
        Table night = night(entry("wordle", "battle", "lifeSeconds", 10)).playedBy(ANA, BEN);

        night.play(ANA, night.room().state().round().puzzle().first().solution().solution());

        assertThat(night.room().state().member(ANA).orElseThrow().feats()).contains(new Feat("knockdowns", 1));
        assertThat(night.seen().scores()).containsExactly(4, 2);
    }

    @Test
    void theRestCanBeReorderedInABreakButNotDuringARound() {
        Table night = night(RACE, RACE, SURVIVAL).playedBy(ANA, BEN);
        var reorder = new Hosting.Configure(fields("playlist", List.of(RACE, SURVIVAL, RACE, RACE)));
        assertThat(night.refusal(HOST, reorder)).isEqualTo("ROUND_RUNNING");

        night.play(ANA, "spill").end().run(HOST, reorder);

        assertThat(night.seen().round().at("/next/pace").asString()).isEqualTo("survival");
        assertThat(night.afterSeconds(10).seen().round().get("series")).hasToString("{\"number\":2,\"of\":4}");
        assertThat(night.seen().scores()).containsExactly(2, 0);
    }

    @Test
    void takingThePlaylistAwayOrAddingOneCallsOffTheSeries() {
        Table night = night(RACE, RACE).configure("rounds", 2).playedBy(ANA).end();

        assertThat(night.configure("playlist", null).seen().round().propertyNames())
                .doesNotContain("series", "next", "nextAt");
        night.start().end().configure("playlist", List.of(SURVIVAL, RACE)).start();
        assertThat(night.seen().round().at("/settings/pace").asString()).isEqualTo("survival");
    }

    static Stream<Arguments> badPlaylists() {
        return Stream.of(
                Arguments.of(List.of(), "\"playlist\" takes"),
                Arguments.of(Collections.nCopies(21, RACE), "1–20"),
                Arguments.of(List.of("wordle"), "\"playlist\" takes"),
                Arguments.of(List.of(Map.of("game", "wordle")), "\"playlist\" takes"),
                Arguments.of(List.of(RACE, entry("wordle", "survival")), "Round 2 of the playlist: With game wordle"),
                Arguments.of(List.of(entry("bridge", "race", "bridgeLength", 99)), "\"bridgeLength\" takes"),
                Arguments.of(List.of(entry("wordle", "race", "pase", 1)), "no setting \"pase\""),
                Arguments.of(List.of(entry("wordle", "race", "word", null)), "null"),
                Arguments.of(List.of(entry("wordle", "turns", "wordCount", 3)), "Round 1 of the playlist"),
                Arguments.of(List.of(entry("wordle", "race", "playlist", List.of(RACE))), "whole room"),
                Arguments.of(List.of(entry("wordle", "race", "familyFriendly", false)), "whole room"));
    }

    @ParameterizedTest
    @MethodSource("badPlaylists")
    void everyEntryIsCheckedWhenItIsSet(Object playlist, String reason) {
        assertThatThrownBy(() -> night(RACE).configure("playlist", playlist)).hasMessageContaining(reason);
    }

    @Test
    void laterChangesMustSuitEveryEntry() {
        Table night = night(RACE, entry("wordle", "race", "wordCount", 2));

        for (Object[] change : new Object[][] {{"club", true}, {"challenge", true}, {"rivalsSee", "moves"}}) {
            assertThat(night.refusal(HOST, new Hosting.Configure(fields(change))))
                    .isEqualTo("BAD_SETTINGS");
        }
        assertThat(night.refusal(HOST, new Audience.AddAudience())).isEqualTo("BAD_SETTINGS");
        assertThat(night.refusal(HOST, new Rounds.Start())).isEqualTo("NOT_PLAYING");
    }
}
