package tilerace.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.store.Rows;
import tilerace.testkit.Follower;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.Jsons;
import tilerace.testkit.ServerClock;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

/** Opens each release's data, reads every room and replay, and plays the running rounds to their end. */
class CompatibilityTest {

    @Test
    void theFirstReleasesDataOpensAndItsExchangeStillHolds() {
        Fixture fixture = Fixture.FIRST;
        try (InProcessServer server = new InProcessServer();
                StepPlayer exchange = new StepPlayer(server)) {
            fixture.restoreInto(server);
            ServerClock clock = ServerClock.afterDowntime(server, Fixture.DOWNTIME);
            server.start();
            // It was recorded on a running clock, so each new turn changed the round.
            assertSameAnswers(fixture, exchange, clock::tick);
        }
    }

    @Test
    void itsClubsSeriesClocksKicksInvitationsAndReceiptsCarryOn() {
        try (InProcessServer server = new InProcessServer();
                StepPlayer exchange = new StepPlayer(server, Fixture.SECOND.resumeOn(server))) {
            assertSameAnswers(Fixture.SECOND, exchange, () -> {});
        }
    }

    @Test
    void theSecondReleasesWordsTeamsPausesClaimsAudiencesAndChallengesCarryOn() {
        try (InProcessServer server = new InProcessServer();
                StepPlayer exchange = new StepPlayer(server, Fixture.THIRD.resumeOn(server))) {
            assertSameAnswers(Fixture.THIRD, exchange, () -> {});
        }
    }

    /** Bots choose at random, so their moves can't be among the recorded answers. */
    @Test
    void itsBotsPlayOn() {
        try (InProcessServer server = new InProcessServer()) {
            Fixture.SECOND.resumeOn(server);
            String code = server.sql()
                    .sql("SELECT DISTINCT room FROM commits WHERE body LIKE '%\"skill\"%'")
                    .query(String.class)
                    .single();
            Follower room = server.connect(null).follow(code);
            room.await("revealed");
            assertThat(room.room().get("seats"))
                    .hasSize(4)
                    .allSatisfy(seat -> assertThat(seat.at("/board/moves"))
                            .singleElement()
                            .matches(move -> move.get("result").asString().matches("[CPA]{5}")));
        }
    }

    /** Catches a lost value that no answer shows. */
    @Test
    void everyStoredValueIsRead() {
        for (Fixture fixture : List.of(Fixture.FIRST, Fixture.SECOND, Fixture.THIRD)) {
            try (TestServer server = new InProcessServer()) {
                fixture.restoreInto(server);
                assertRowsAreReadWhole(server, "SELECT format, snapshot FROM rooms", Room.class);
                assertRowsAreReadWhole(server, "SELECT format, body FROM commits", Commit.class);
            }
        }
    }

    private static void assertRowsAreReadWhole(TestServer server, String query, Class<? extends Record> type) {
        List<Map.Entry<Integer, String>> rows = server.sql()
                .sql(query)
                .query((row, index) -> Map.entry(row.getInt(1), row.getString(2)))
                .list();
        assertThat(rows).isNotEmpty();
        for (Map.Entry<Integer, String> row : rows) {
            String rewritten = Rows.write(Rows.read(row.getKey(), row.getValue(), type));
            assertHolds(Jsons.parse(row.getValue()), Jsons.parse(rewritten), type.getSimpleName());
        }
    }

    private static void assertSameAnswers(Fixture fixture, StepPlayer exchange, Runnable beforeEachStep) {
        for (JsonNode step : fixture.lines("sent.jsonl")) {
            beforeEachStep.run();
            exchange.play(step);
        }

        List<JsonNode> recorded = fixture.lines("received.jsonl");
        Wait.briefly()
                .pollInterval(Duration.ofMillis(50))
                .until(() -> exchange.answers().size(), count -> count >= recorded.size());
        List<JsonNode> answers = exchange.answers();
        for (int line = 0; line < recorded.size(); line++) {
            assertHolds(recorded.get(line), answers.get(line), fixture.name() + " line " + (line + 1));
        }
        assertThat(answers).hasSameSizeAs(recorded);
    }

    /** An answer may gain fields, but may not lose or change one. */
    private static void assertHolds(JsonNode recorded, JsonNode actual, String place) {
        if (recorded.asString("").equals(Fixture.ANY_NUMBER)) {
            assertThat(actual.isNumber()).as("%s is a number", place).isTrue();
        } else if (recorded.asString("").equals(Fixture.ANY_TEXT)) {
            assertThat(actual.isString()).as("%s is text", place).isTrue();
        } else if (recorded.isObject()) {
            RuleChanges.applied(recorded, place)
                    .forEachEntry((name, value) -> assertHolds(value, actual.path(name), place + "/" + name));
        } else if (recorded.isArray() && actual.isArray() && actual.size() == recorded.size()) {
            for (int index = 0; index < recorded.size(); index++) {
                assertHolds(recorded.get(index), actual.get(index), place + "/" + index);
            }
        } else {
            assertThat(actual.toString()).as(place).isEqualTo(recorded.toString());
        }
    }
}
