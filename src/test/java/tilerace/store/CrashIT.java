package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tilerace.store.ReconnectingPlayer.Acknowledged;
import tilerace.testkit.Follower;
import tilerace.testkit.Guest;
import tilerace.testkit.JarServer;
import tilerace.testkit.RandomMoves;
import tilerace.testkit.ReplayPages;
import tilerace.testkit.TestServer;
import tools.jackson.databind.JsonNode;

/** Kills the packaged server while many rooms play. {@code scripts/crash-test} runs this with more kills. */
class CrashIT {
    private static final int KILLS = Integer.getInteger("crash.kills", 2);
    private static final long SEED = Long.getLong("crash.seed", 1);
    private static final int ROOMS = 18;
    private static final int SEATS = 3;
    private static final int SCRIPTED_ROOMS = 4;

    private final Random random = new Random(SEED);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<ReconnectingPlayer> players = new ArrayList<>();
    private final List<ScriptedRoom> scripted = new ArrayList<>();
    private final JarServer server = new JarServer(TestServer.NO_RATE_LIMITS, "--tilerace.host-grace=1h");

    @AfterEach
    void stop() {
        threads.shutdownNow();
        server.close();
    }

    @Test
    void everyAcknowledgedCommandIsThereExactlyOnce() throws InterruptedException {
        server.start();
        seatPlayers();
        // Each begins at another place in its script, so that even two kills fall among many kinds of command.
        for (int number = 0; number < SCRIPTED_ROOMS; number++) {
            scripted.add(new ScriptedRoom(server, (double) number / SCRIPTED_ROOMS));
        }
        for (int kill = 0; kill < KILLS; kill++) {
            playUntil(server::kill, new AtomicBoolean());
            server.start();
            everyone(ReconnectingPlayer::resume, ScriptedRoom::resume).join();
        }
        AtomicBoolean enough = new AtomicBoolean();
        playUntil(() -> enough.set(true), enough);

        players.stream().filter(ReconnectingPlayer::hosts).forEach(ReconnectingPlayer::endRound);
        players.stream().collect(Collectors.groupingBy(player -> player.code)).forEach(this::audit);
        scripted.forEach(ScriptedRoom::finishAndAudit);
        int cutOff = players.stream().mapToInt(player -> player.cutOff).sum();
        assertThat(cutOff).as("commands that a kill left unanswered").isPositive();
        assertThat(server.log()).doesNotContain("\tat ", "ERROR");
        System.out.printf(
                "%d kills, %d rooms, %d players, seed %d: %d acknowledged commands, each stored once."
                        + " %d were cut off by a kill and resent, of which %d had been stored already.%n",
                KILLS,
                ROOMS,
                players.size(),
                SEED,
                players.stream().mapToInt(player -> player.acknowledged.size()).sum(),
                cutOff,
                players.stream().mapToInt(player -> player.cutOffButStored).sum());
        System.out.printf(
                "%d rooms that send every command: %d acknowledged. A kill cut off %s.%n",
                SCRIPTED_ROOMS,
                scripted.stream().mapToInt(ScriptedRoom::acknowledged).sum(),
                scripted.stream()
                        .flatMap(room -> room.cutOff.stream())
                        .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting())));
    }

    private void seatPlayers() {
        for (int number = 0; number < ROOMS; number++) {
            Guest host = server.http().guest();
            String code = server.http().createRoom(host, RandomMoves.settings(number));
            for (int seat = 0; seat < SEATS; seat++) {
                ReconnectingPlayer player = new ReconnectingPlayer(
                        server, seat == 0 ? host : server.http().guest(), code, random.nextLong());
                player.resume();
                player.join("Player " + seat);
                players.add(player);
            }
        }
    }

    private void playUntil(Runnable interruption, AtomicBoolean enough) throws InterruptedException {
        CompletableFuture<Void> playing = everyone(player -> player.play(enough::get), room -> room.play(enough::get));
        // This waits for nothing: it picks the moment.
        Thread.sleep(200 + random.nextInt(800));
        interruption.run();
        playing.join();
    }

    private CompletableFuture<Void> everyone(Consumer<ReconnectingPlayer> ofPlayers, Consumer<ScriptedRoom> ofRooms) {
        return CompletableFuture.allOf(Stream.concat(atOnce(players, ofPlayers), atOnce(scripted, ofRooms))
                .toArray(CompletableFuture[]::new));
    }

    private <T> Stream<CompletableFuture<Void>> atOnce(List<T> all, Consumer<T> action) {
        return all.stream().map(each -> CompletableFuture.runAsync(() -> action.accept(each), threads));
    }

    /** The replays are the server's account, and the players' own records are checked against it. */
    private void audit(String code, List<ReconnectingPlayer> seated) {
        int rounds = server.http().room(code).at("/round/number").asInt();
        Map<Long, JsonNode> stored = new TreeMap<>();
        for (int round = 1; round <= rounds; round++) {
            ReplayPages.events(server.http(), code, round)
                    .forEach(event -> stored.put(event.get("seq").asLong(), event));
        }
        assertThat(acknowledged(seated.get(0), "start")).as("starts").hasSize(rounds);
        for (ReconnectingPlayer player : seated) {
            JsonNode snapshot = server.http().as(player.guest).room(code);
            assertThat(player.room.awaitSeq(snapshot.get("seq").asLong()).room())
                    .isEqualTo(Follower.partsOf(snapshot));
            auditMoves(player, stored);
            // The first events are the joins, which belong to no round.
            player.seen.keySet().removeIf(seq -> seq <= SEATS);
            player.seen.forEach(
                    (seq, at) -> assertThat(stored.get(seq).get("at").asLong())
                            .as("broadcast %d", seq)
                            .isEqualTo(at));
        }
    }

    private static void auditMoves(ReconnectingPlayer player, Map<Long, JsonNode> stored) {
        List<Acknowledged> moves = acknowledged(player, "move");
        List<JsonNode> events = stored.values().stream()
                .filter(event -> event.path("by").asString("").equals(player.guest.id()))
                .filter(event ->
                        List.of("moved", "picked").contains(event.get("type").asString()))
                .toList();
        assertThat(events.size()).as("stored moves in %s", player.code).isEqualTo(moves.size());
        for (int index = 0; index < moves.size(); index++) {
            assertThat(events.get(index).get("seq").asLong())
                    .isBetween(
                            index == 0 ? 0 : moves.get(index - 1).seq() + 1,
                            moves.get(index).seq());
            assertThat(moveIn(events.get(index), player.guest.id()))
                    .isEqualTo(moves.get(index).command().move());
        }
    }

    /** A retry leaves a bridge board empty, and a finished word takes its moves into the past. */
    private static String moveIn(JsonNode event, String guest) {
        JsonNode board = event.get("seats")
                .valueStream()
                .filter(seat -> seat.get("id").asString().equals(guest))
                .findFirst()
                .orElseThrow()
                .get("board");
        JsonNode past = board.path("past");
        JsonNode moves =
                board.get("moves").isEmpty() ? past.path(past.size() - 1).path("moves") : board.get("moves");
        return board.path("pick")
                .asString(moves.path(moves.size() - 1).path("move").asString("R"));
    }

    private static List<Acknowledged> acknowledged(ReconnectingPlayer player, String name) {
        return player.acknowledged.stream()
                .filter(done -> done.command().name().equals(name))
                .toList();
    }
}
