package tilerace.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Follower;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.ServerClock;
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
        List<String> differences = new ArrayList<>();
        for (int line = 0; line < recorded.size(); line++) {
            compare(recorded.get(line), answers.get(line), "line " + (line + 1), differences);
        }
        assertThat(answers).hasSameSizeAs(recorded);
        assertThat(differences).containsExactlyElementsOf(fixture.deliberateChanges());
    }

    /** An answer may gain fields. Each one that it loses or changes is a difference. */
    private static void compare(JsonNode recorded, JsonNode actual, String place, List<String> differences) {
        if (recorded.isObject()) {
            recorded.forEachEntry((name, value) -> compare(value, actual.path(name), place + "/" + name, differences));
        } else if (recorded.isArray() && actual.isArray() && actual.size() == recorded.size()) {
            for (int index = 0; index < recorded.size(); index++) {
                compare(recorded.get(index), actual.get(index), place + "/" + index, differences);
            }
        } else if (!matches(recorded, actual)) {
            differences.add(place + ": " + recorded + " is now " + (actual.isMissingNode() ? "absent" : actual));
        }
    }

    private static boolean matches(JsonNode recorded, JsonNode actual) {
        return switch (recorded.asString("")) {
            case Fixture.ANY_NUMBER -> actual.isNumber();
            case Fixture.ANY_TEXT -> actual.isString();
            default -> recorded.toString().equals(actual.toString());
        };
    }
}
