package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.fields;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.room.Table;
import tools.jackson.databind.JsonNode;

class SettingsTest {
    private final Table table = wordle("spill");

    @Test
    void theDefaultsAreTheProtocols() {
        assertThat(table.configure("countdownSeconds", null).seenBy(HOST).get("settings"))
                .isEqualTo(Table.JSON.mapper().readTree("""
                {"game": "wordle", "pace": "race", "bridgeLength": 10, "word": "daily", "zone": "UTC", "dictionary": "wide",
                 "hardMode": false, "language": "en", "wordLength": 5, "wordCount": 1, "hints": false, "wordEach": false, "accents": false,
                 "rivalsSee": "results", "rankBy": "time", "countdownSeconds": 3, "turnSeconds": 45,
                 "finishSeconds": 120, "roundSeconds": 0, "maxPlayers": 30, "listed": false,
                 "audienceSees": "rivals", "voteSeconds": 15, "lifeSeconds": 120,
                 "lives": 3, "seating": "open", "unlocksTo": "open", "rounds": 0, "pauseSeconds": 10, "teams": 0,
                 "familyFriendly": false, "club": false, "challenge": false, "days": 7, "study": false}"""));
    }

    @Test
    void whatWasNeverSetFollowsTheGameAndThePace() {
        assertThat(inEffect("game", "bridge")).isEqualTo("turns moves 10");
        assertThat(inEffect("pace", "lockstep")).isEqualTo("lockstep moves 10");
        assertThat(inEffect("game", "wordle", "turnSeconds", 20)).isEqualTo("lockstep results 20");
        assertThat(inEffect("game", "bridge", "pace", null)).isEqualTo("turns moves 20");
        assertThat(inEffect("turnSeconds", null, "pace", "race")).isEqualTo("race results 10");
    }

    private String inEffect(Object... change) {
        JsonNode settings = table.configure(change).seen().last().get("settings");
        return settings.get("pace").asString() + " " + settings.get("rivalsSee").asString() + " "
                + settings.get("turnSeconds");
    }

    static Stream<Map<String, Object>> badSettings() {
        return Stream.of(
                fields("bridgeLenght", 5),
                fields("game", null),
                fields("game", "chess"),
                fields("bridgeLength", 2),
                fields("bridgeLength", 21),
                fields("bridgeLength", 3.0),
                fields("bridgeLength", "5"),
                fields("turnSeconds", 1),
                fields("hardMode", "true"),
                fields("zone", "+09:00"),
                fields("rounds", 21),
                fields("maxPlayers", 1),
                fields("title", 7),
                fields("title", " "),
                fields("title", "two\nlines"),
                fields("title", "가".repeat(41)),
                fields("club", true, "game", "bridge"),
                fields("club", true, "pace", "turns"),
                fields("club", true, "word", "random"),
                fields("club", true, "rivalsSee", "moves"));
    }

    @ParameterizedTest
    @MethodSource("badSettings")
    void badSettingsAreRefused(Map<String, Object> settings) {
        assertThat(table.seat(ANA, BEN).refusal(HOST, new Hosting.Configure(settings)))
                .isEqualTo("BAD_SETTINGS");
    }

    @Test
    void aTitleIsTidiedLikeANameAndAbsentUnlessSet() {
        assertThat(table.configure("title", "  Class   3-2 ")
                        .seenBy(ANA)
                        .at("/settings/title")
                        .asString())
                .isEqualTo("Class 3-2");
        assertThat(table.configure("title", "🎉".repeat(40))
                        .seenBy(ANA)
                        .at("/settings/title")
                        .asString())
                .hasSize(80);
        assertThat(table.configure("title", null).seenBy(ANA).get("settings").has("title"))
                .isFalse();
    }

    @Test
    void aRefusalNamesTheFieldAndWhatItTakes() {
        assertThatThrownBy(() -> table.configure("bridgeLength", 2))
                .hasMessage("[ERROR] \"bridgeLength\" takes: 3–20.");
    }

    @Test
    void whoMayComeCanBeChangedDuringARound() {
        table.playedBy(ANA).configure("seating", "locked", "maxPlayers", 5, "listed", true, "pace", "race");

        assertThat(table.refusal(HOST, new Hosting.Configure(Map.of("rounds", 3))))
                .isEqualTo("ROUND_RUNNING");
        assertThat(table.refusal(Table.BEN, new Seating.Join("Ben", null))).isEqualTo("SEATING_LOCKED");
        assertThat(table.seen().onTurn()).containsExactly(ANA);
    }

    @Test
    void onlyTheHostConfiguresAndOnlyBetweenRoundsWhichKeepTheirOwn() {
        assertThat(table.refusal(ANA, new Hosting.Configure(Map.of()))).isEqualTo("NOT_HOST");
        assertThat(table.playedBy(ANA).refusal(HOST, new Hosting.Configure(Map.of("listed", true, "hardMode", true))))
                .isEqualTo("ROUND_RUNNING");

        assertThat(table.end()
                        .configure("game", "bridge")
                        .seen()
                        .round()
                        .at("/settings/game")
                        .asString())
                .isEqualTo("wordle");
    }

    @Test
    void aRoundKeepsItsWordOverMidnightAndFurtherRoundsThatDayAreRandom() {
        var daily =
                wordle(null, "zone", "Asia/Seoul").at("2026-03-06T14:59:00Z").playedBy(ANA);
        String word = daily.room().state().round().puzzle().solution().solution();

        assertThat(daily.afterSeconds(120)
                        .play(ANA, word)
                        .seen()
                        .round()
                        .at("/daily/date")
                        .asString())
                .isEqualTo("2026-03-06");
        assertThat(daily.start().seen().round().at("/daily/date").asString()).isEqualTo("2026-03-07");
        assertThat(daily.end().start().seen().round().has("daily")).isFalse();
    }

    @Test
    void hardModeHoldsAfterARestart() {
        var round = wordle("cynic", "hardMode", true)
                .playedBy(ANA)
                .play(ANA, "cecum")
                .restartAfter(Duration.ofMinutes(1));

        assertThat(round.refusal(ANA, "candy")).isEqualTo("HARD_MODE");
        assertThat(round.play(ANA, "civic").seen().board(ANA).get("tries").asInt())
                .isEqualTo(2);
    }
}
