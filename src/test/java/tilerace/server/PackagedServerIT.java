package tilerace.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tilerace.compatibility.Fixture;
import tilerace.testkit.Follower;
import tilerace.testkit.Guest;
import tilerace.testkit.InProcessServer;
import tilerace.testkit.JarServer;
import tilerace.testkit.ReplayPages;
import tilerace.testkit.Reply;
import tilerace.testkit.StalledReaders;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

/** What a host does to the packaged server: stops it, backs it up, gives it little memory, and starts it where it can't run. */
class PackagedServerIT {
    private static final int GOING_AWAY = 1001;
    private static final int TURN_SECONDS = 3;

    private static JarServer server;

    @BeforeAll
    static void start() {
        server = new JarServer(TestServer.NO_RATE_LIMITS, "--tilerace.limits.backlog=1GB", "--tilerace.limits.stall=1h")
                .packaged()
                .withJavaOptions("-Xmx128m", "-XX:+ExitOnOutOfMemoryError");
        server.start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void sigtermFinishesCommitsAndTheDowntimeCostsNobodyATurn() {
        Stomp ana = server.newGuest();
        String busy = server.http().createRoom(ana.guest(), "game", "bridge");
        String timed = server.http()
                .createRoom(
                        ana.guest(),
                        "game",
                        "wordle",
                        "pace",
                        "turns",
                        "countdownSeconds",
                        0,
                        "turnSeconds",
                        TURN_SECONDS,
                        "roundSeconds",
                        600);
        Follower room = ana.follow(timed);
        ana.command(timed, "join", "name", "Ana").accepted();
        server.newGuest().command(timed, "join", "name", "Ben").accepted();
        room.awaitSeq(ana.command(timed, "start").accepted());
        List<CompletableFuture<Reply>> renames = IntStream.range(0, 300)
                .mapToObj(number -> ana.commandAsync(busy, "join", "name", "Ana " + number))
                .toList();
        // This reply shows that all of them have been read.
        ana.command(busy, "dance");

        server.stop();
        long stoppedAt = System.currentTimeMillis();
        assertThat(ana.awaitClose()).isEqualTo(GOING_AWAY);
        renames.forEach(reply -> Wait.result(reply).accepted());
        JsonNode before = room.round();
        Wait.briefly()
                .until(() ->
                        System.currentTimeMillis() > before.get("turnEndsAt").asLong());
        long restartedAt = System.currentTimeMillis();
        server.start();

        assertThat(server.http().room(busy).get("seq").asInt()).isEqualTo(renames.size());
        try (Stomp back = server.connect(ana.guest())) {
            back.command(timed, "end").accepted();
        }
        JsonNode first = ReplayPages.events(server.http(), timed, 1).stream()
                .filter(event -> event.get("at").asLong() > stoppedAt)
                .findFirst()
                .orElseThrow();
        assertThat(first.get("type").asString()).isEqualTo("resumed");
        assertThat(first.at("/round/turnEndsAt").asLong()).isGreaterThan(restartedAt + TURN_SECONDS * 1000);
        assertThat(first.at("/round/endsAt").asLong())
                .isGreaterThan(before.get("endsAt").asLong() + restartedAt - stoppedAt);
        assertThat(server.log().lines()).allMatch(line -> line.startsWith("Tilerace is ready"));
    }

    @Test
    void aBackupOfARunningServerRestoresRoomsTokensAndReceipts() {
        try (Stomp ana = server.newGuest();
                JarServer backup = new JarServer().packaged();
                InProcessServer restored = new InProcessServer()) {
            Guest guest = ana.guest();
            String code = server.http().createRoom(guest, "game", "wordle", "countdownSeconds", 0);
            ana.command(code, "join", "name", "Ana").accepted();
            ana.command(code, "start").accepted();
            long moved =
                    ana.command(code, "move", "id", "guess", "move", "adieu").accepted();
            JsonNode before = Follower.partsOf(server.http().as(guest).room(code));

            Path copy = restored.dataFolder();
            backup.launch(List.of("backup", "--data-dir=" + server.dataFolder(), copy.toString()));
            String busy = server.http().createRoom(guest, "game", "bridge");
            Wait.briefly()
                    .until(() -> ana.command(busy, "join", "name", "Ana " + System.nanoTime() % 1000)
                                            .accepted()
                                    > 0
                            && !backup.log().isEmpty());
            assertThat(backup.awaitExit()).as(backup.log()).isZero();

            restored.start();
            assertThat(Follower.partsOf(restored.http().as(guest).room(code))).isEqualTo(before);
            try (Stomp back = restored.connect(guest)) {
                assertThat(back.command(code, "move", "id", "guess", "move", "adieu")
                                .accepted())
                        .isEqualTo(moved);
                assertThat(back.command(code, "move", "move", "hello").accepted())
                        .isEqualTo(moved + 1);
            }
        }
    }

    /** This server's limits for one reader are out of reach, so only their total can end them. */
    @Test
    void stalledReadersTogetherCannotFillASmallHeap() {
        StalledReaders.playPast(server);
    }

    @Test
    void aTakenFolderOrPortStopsASecondServerWithOneSentence() {
        try (JarServer sameFolder = new JarServer("--tilerace.data-dir=" + server.dataFolder())
                        .packaged()
                        .launch();
                JarServer samePort = new JarServer("--server.port=" + server.port()).launch()) {
            assertThat(sameFolder.awaitExit()).isEqualTo(1);
            assertThat(sameFolder.log())
                    .hasLineCount(1)
                    .startsWith("[ERROR] Another Tilerace is using the data folder " + server.dataFolder());
            assertThat(samePort.awaitExit()).isEqualTo(1);
            assertThat(samePort.log()).hasLineCount(1).startsWith("[ERROR] Port " + server.port() + " is in use");
        }
        server.http().get("/actuator/health").expect(200);
    }

    @Test
    void dataFromANewerVersionStopsTheServerWithOneSentence() {
        try (JarServer older = new JarServer()) {
            Fixture.FIRST.restoreInto(older);
            older.sql()
                    .sql("UPDATE facts SET value = '9999' WHERE name = 'format'")
                    .update();
            assertThat(older.launch().awaitExit()).isEqualTo(1);
            assertThat(older.log()).hasLineCount(1).startsWith("[ERROR] ").contains("from a newer version of Tilerace");
        }
    }

    /** A missing folder fails where one that is mounted noexec does, and needs no right to mount. */
    @Test
    void aTemporaryFolderThatSqliteCannotRunFromStopsTheServerWithOneSentence() {
        try (JarServer stuck = new JarServer()) {
            stuck.withJavaOptions("-Dorg.sqlite.tmpdir=" + stuck.folder().resolve("missing"))
                    .launch();

            assertThat(stuck.awaitExit()).isEqualTo(1);
            assertThat(stuck.log())
                    .hasLineCount(1)
                    .startsWith("[ERROR] SQLite can't run from")
                    .contains("-Dorg.sqlite.tmpdir=");
        }
    }
}
