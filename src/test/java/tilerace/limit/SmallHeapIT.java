package tilerace.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Expect;
import tilerace.testkit.HeavyLists;
import tilerace.testkit.Http;
import tilerace.testkit.JarServer;
import tilerace.testkit.ReplayPages;
import tilerace.testkit.Reply;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;
import tools.jackson.databind.JsonNode;

/** Heavy rooms on a small heap, while a bystander's room plays. {@code -Dload.full} runs them at their full size. */
class SmallHeapIT {
    private static final boolean FULL = System.getProperty("load.full") != null;
    private static final int BOT_ROOMS = FULL ? 100 : 15;
    private static final int CROWDED_ROOMS = FULL ? 6 : 1;
    private static final int ROUNDS_OF_MOVES = FULL ? 150 : 10;
    private static final int KICKS = FULL ? 500 : 50;
    private static final int CHANGES = FULL ? 1100 : 520;
    private static final int PAGES_AT_ONCE = 16;

    private static JarServer server;

    private final List<Stomp> sockets = new ArrayList<>();
    private final TwoPlayerRoom bystanders = TwoPlayerRoom.on(server, "game", "wordle");
    private long slowestMillis;

    @BeforeAll
    static void start() {
        server = new JarServer(TestServer.NO_RATE_LIMITS).withJavaOptions("-Xmx256m", "-XX:+ExitOnOutOfMemoryError");
        server.start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @AfterEach
    void leave() {
        sockets.forEach(Stomp::close);
        bystanders.close();
        System.out.println("The bystanders' slowest round took " + slowestMillis + " ms.");
        assertThat(server.log().lines()).allMatch(line -> line.startsWith("Tilerace is ready"));
    }

    @Test
    void botsThatFallBehindOnlyGetSlower() {
        List<Stomp> players = Stream.generate(this::newGuest).limit(90).toList();
        Map<String, Stomp> hosts = new LinkedHashMap<>();
        List<String> crowded = Stream.generate(() -> withBots(hosts, "game", "bridge", "bridgeLength", 20))
                .limit(CROWDED_ROOMS)
                .toList();
        crowded.forEach(code ->
                all(players.stream().map(player -> player.commandAsync(code, "join", "name", player.id()))));
        IntStream.range(0, BOT_ROOMS)
                .forEach(room -> withBots(hosts, "game", "wordle", "word", "random", "rounds", 20, "pauseSeconds", 2));
        hosts.forEach((code, host) -> host.command(code, "start").accepted());

        for (int round = 0; round < ROUNDS_OF_MOVES; round++) {
            String move = round % 2 == 0 ? "U" : "R";
            var replies = crowded.stream()
                    .flatMap(code -> players.stream().map(player -> player.commandAsync(code, "move", "move", move)))
                    .toList();
            playARound();
            all(replies.stream());
        }

        String botsOnly = List.copyOf(hosts.keySet()).get(CROWDED_ROOMS);
        Wait.briefly()
                .until(() ->
                        server.http().room(botsOnly).at("/seats/0/board/tries").asInt() > 0);
    }

    @Test
    void aReplayWithMuchBookkeepingComesInSmallPages() {
        Stomp host = newGuest();
        String code = server.http().createRoom(host.guest(), "game", "wordle", "zone", TwoPlayerRoom.middayZone());
        host.follow(code);
        host.command(code, "join", "name", "Host").accepted();
        for (int kick = 0; kick < KICKS; kick++) {
            try (Stomp guest = server.newGuest()) {
                guest.command(code, "join", "name", "Guest " + kick).accepted();
                host.command(code, "kick", "player", guest.id()).accepted();
            }
        }
        // Only now: in a running day, those who were kicked would keep their seats until it ends.
        host.command(code, "configure", "settings", Map.of("club", true)).accepted();
        Wait.briefly().until(() -> server.http().room(code).has("round"));
        for (int change = 0; change < CHANGES; change++) {
            host.command(code, "configure", "settings", Map.of("maxPlayers", 40 + change % 2))
                    .accepted();
        }
        host.command(code, "end").accepted();

        var readers = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> ReplayPages.pages(server.http(), code, 1), task -> new Thread(task).start()))
                .limit(PAGES_AT_ONCE)
                .toList();
        do {
            playARound();
        } while (!readers.stream().allMatch(CompletableFuture::isDone));

        List<JsonNode> pages = Wait.result(readers.get(0));
        assertThat(readers).map(Wait::result).containsOnly(pages);
        assertThat(pages)
                .hasSizeGreaterThan(1)
                .allSatisfy(page -> assertThat(page.toString().length()).isLessThan(600_000));
        assertThat(pages.stream().flatMap(page -> page.get("events").valueStream()))
                .filteredOn(event -> event.get("type").asString().equals("configured"))
                .hasSize(CHANGES);
    }

    @Test
    void dictionariesThatComeAtOnceAreAllRefused() {
        Http owner = server.http().as(bystanders.ana().guest());

        assertThat(HeavyLists.putDictionaries(owner, bystanders.code()))
                .allSatisfy(answer -> Expect.problem(answer, 413, "TOO_LARGE"));
        playARound();
    }

    private void playARound() {
        long began = System.nanoTime();
        bystanders.start().play(bystanders.ben(), "adieu").send(bystanders.ana(), "end");
        slowestMillis = Math.max(slowestMillis, (System.nanoTime() - began) / 1_000_000);
    }

    /** A race with ten hard bots, and a host who watches it. */
    private String withBots(Map<String, Stomp> hosts, Object... settings) {
        Stomp host = newGuest();
        String code = server.http()
                .createRoom(
                        host.guest(),
                        Stream.concat(
                                        Stream.of("pace", "race", "maxPlayers", 100, "countdownSeconds", 0),
                                        Stream.of(settings))
                                .toArray());
        host.frame("SUBSCRIBE", "id:room", "destination:/topic/rooms/" + code);
        all(IntStream.range(0, 10).mapToObj(bot -> host.commandAsync(code, "addBot", "skill", "hard")));
        hosts.put(code, host);
        return code;
    }

    private Stomp newGuest() {
        sockets.add(server.newGuest());
        return sockets.get(sockets.size() - 1);
    }

    private static void all(Stream<CompletableFuture<Reply>> replies) {
        assertThat(replies.toList()).map(reply -> Wait.result(reply).code()).isSubsetOf("OK", "BAD_MOVE");
    }
}
