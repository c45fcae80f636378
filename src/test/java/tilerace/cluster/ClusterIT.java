package tilerace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tilerace.admin.AdminCheck;
import tilerace.play.HomeworkCheck;
import tilerace.teaching.LibraryCheck;
import tilerace.testkit.JarServer;
import tilerace.testkit.Reply;
import tilerace.testkit.ServiceProcess;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

/** Two real jars on one PostgreSQL and one Redis. Each test leaves all four running. */
@Tag("services")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ClusterIT {
    private ServiceProcess postgres;
    private ServiceProcess redis;
    private JarServer one;
    private JarServer other;

    /** Both start at once on an empty database. */
    @BeforeAll
    void start() throws IOException {
        postgres = ServiceProcess.postgres();
        redis = ServiceProcess.redis();
        String[] options = {
            TestServer.NO_RATE_LIMITS,
            AdminCheck.KEY_OPTION,
            "--spring.datasource.url=" + postgres.jdbcUrl("postgres"),
            "--spring.data.redis.url=redis://127.0.0.1:" + redis.port()
        };
        one = new JarServer(options).launch();
        other = new JarServer(options).launch().awaitReady();
        one.awaitReady();
    }

    @AfterAll
    void stop() {
        String logs = one.log() + other.log();
        one.close();
        other.close();
        redis.close();
        postgres.close();
        assertThat(logs).doesNotContain("\tat ");
    }

    @Test
    void playersOnDifferentNodesWhoMoveAtOnceSeeOneOrder() {
        new OrderCheck(one, other).run();
    }

    @Test
    void severalWordsAndABattleArePlayedAcrossNodes() {
        new SeveralWordsCheck(one, other).run();
    }

    @Test
    void theOperatorSeesAndActsOnEveryNode() {
        new AdminCheck(one, other).run();
    }

    @Test
    void aTeachersListsAndClassesAreTheSameOnEitherNode() {
        new LibraryCheck(one, other).run();
    }

    @Test
    void resetsAndDeletionsHoldOnEveryNode() {
        new DeletionCheck(one, other).run();
    }

    @Test
    void votesCountAcrossNodesAndAGuestHasOneOnBoth() {
        try (TwoPlayerRoom party = TwoPlayerRoom.across(one, other, "game", "wordle", "voteSeconds", 3);
                Stomp voter = one.newGuest();
                Stomp secondTab = other.connect(voter.guest());
                Stomp another = one.newGuest()) {
            party.send(party.ana(), "addAudience");
            awaitHeadcount(party.start(), 2, 1);
            var votersView = voter.follow(party.code());
            voter.command(party.code(), "vote", "move", "crane").accepted();
            secondTab.command(party.code(), "vote", "move", "hello").accepted();
            another.command(party.code(), "vote", "move", "hello").accepted();

            votersView.await("votes", news -> news.get("counts").toString().equals("{\"hello\":2}"));
            assertThat(party.watched().await("moved").findValuesAsString("move"))
                    .containsExactly("hello");
        }
    }

    @Test
    void aChatHasOneBoardAndEachUserOneGuessOnAllNodes() {
        try (TwoPlayerRoom party = TwoPlayerRoom.across(one, other, "game", "wordle", "pace", "chat", "word", "list")) {
            awaitHeadcount(party, 2, 1);
            new ChatCheck(one, other, party).run();
        }
    }

    @Test
    void aClockABotAndASeriesTakeEffectOnce() {
        try (TwoPlayerRoom party = TwoPlayerRoom.across(
                one, other, "game", "wordle", "pace", "lockstep", "turnSeconds", 4, "rounds", 2, "pauseSeconds", 2)) {
            party.send(party.ana(), "addBot", "skill", "easy");
            party.start();
            JsonNode beat = party.watched().await("revealed");
            party.send(party.ana(), "end");
            party.watched().await("started", event -> event.at("/round/number").asInt() == 2);

            assertThat(party.watched().messages().stream()
                            .filter(event -> event.path("seq").asLong(Long.MAX_VALUE)
                                    <= beat.get("seq").asLong()))
                    .map(event -> event.get("type").asString())
                    .endsWith("started", "picked", "timedOut", "revealed");
            assertThat(one.http().room(party.code()).at("/round/number").asInt())
                    .isEqualTo(2);
        }
    }

    @Test
    void theLargestListAWaitingWordAndAGameNightAreTheSameOnEitherNode() {
        OwnWordsCheck.across(one, other);
        GameNightCheck.across(one, other);
    }

    @Test
    void homeworkIsPrivateOnEitherNode() {
        HomeworkCheck.across(one, other);
    }

    @Test
    void aTokenAResendAndAClubAreTheSameOnEitherNode() {
        try (TwoPlayerRoom party = TwoPlayerRoom.across(
                        one, other, "game", "wordle", "club", true, "zone", TwoPlayerRoom.middayZone());
                Stomp moved = other.connect(party.ana().guest())) {
            long seq = party.send(party.ana(), "move", "id", "once", "move", "adieu");
            party.send(party.ana(), "resign");

            assertThat(party.send(moved, "move", "id", "once", "move", "adieu")).isEqualTo(seq);
            assertThat(other.http().room(party.code()).get("seats"))
                    .isEqualTo(one.http().room(party.code()).get("seats"));
            assertThat(party.watched()
                            .seat(party.ana().id())
                            .at("/record/played")
                            .asInt())
                    .isOne();
        }
    }

    @Test
    void aFrozenNodeBlocksNoRoomGoesOfflineAndShowsNothingFalseWhenItWakes() {
        try (TwoPlayerRoom party =
                TwoPlayerRoom.across(one, other, "game", "wordle", "pace", "turns", "turnSeconds", 3)) {
            awaitHeadcount(party, 2, 1);
            party.start();
            var inFlight = party.ben().commandAsync(party.code(), "join", "name", "Benjamin");
            ServiceProcess.signal("STOP", other.pid());
            try {
                party.ana().command(party.code(), "join", "name", "Anna").accepted();
                party.forAna().await("timedOut");
                awaitHeadcount(party, 1, 0);
                party.ana().command(party.code(), "join", "name", "Annabel").accepted();
            } finally {
                ServiceProcess.signal("CONT", other.pid());
            }

            Wait.result(inFlight);
            long last = party.send(party.ana(), "join", "name", "Ana");
            assertThat(party.watched().eventsUpTo(last))
                    .isEqualTo(party.forAna().eventsUpTo(last));
            assertThat(party.watched().messages("resumed")).isEmpty();
            awaitHeadcount(party, 2, 1);
        }
    }

    @Test
    void playGoesOnWithoutRedisAndNewsReturnsWithIt() throws IOException {
        try (TwoPlayerRoom party = TwoPlayerRoom.across(one, other, "game", "wordle", "pace", "turns")
                .start()) {
            redis.kill();
            try {
                party.ana().command(party.code(), "move", "move", "adieu").accepted();
                // Ben's node has not been told that it is his turn, and must look before it refuses.
                party.play(party.ben(), "tears");
            } finally {
                redis.start();
            }

            Wait.briefly()
                    .until(() -> party.ana()
                                    .command(party.code(), "react", "emoji", "🔥")
                                    .ok()
                            && !party.watched().messages("reaction").isEmpty());
            assertThat(party.forAna().messages("moved"))
                    .hasSize(2)
                    .isEqualTo(party.watched().messages("moved"));
        }
    }

    @Test
    void withoutPostgresCommandsAreUnavailableAndTheirResendsCountOnce() throws IOException {
        try (TwoPlayerRoom party =
                TwoPlayerRoom.across(one, other, "game", "wordle").start()) {
            Supplier<Reply> move = () -> party.ana().command(party.code(), "move", "id", "again", "move", "adieu");
            postgres.stop();
            try {
                assertThat(move.get().code()).isEqualTo("UNAVAILABLE");
                assertThat(one.http().get("/actuator/health").status()).isEqualTo(503);
                assertThat(party.forAna().messages("moved")).isEmpty();
            } finally {
                postgres.start();
            }

            long seq = Wait.briefly().until(move::get, Reply::ok).accepted();

            assertThat(move.get().accepted()).isEqualTo(seq);
            assertThat(party.watched()
                            .awaitSeq(seq)
                            .board(party.ana().id())
                            .get("tries")
                            .asInt())
                    .isOne();
            Stream.of(one, other)
                    .forEach(node -> Wait.briefly()
                            .until(() -> node.http().get("/actuator/health").status() == 200));
        }
    }

    private void awaitHeadcount(TwoPlayerRoom party, int online, int watching) {
        Wait.briefly()
                .until(
                        () -> one.http().room(party.code()),
                        room -> room.get("online").size() == online
                                && room.get("watching").asInt() == watching);
    }
}
