package tilerace.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tilerace.testkit.Guest;
import tilerace.testkit.HeavyLists;
import tilerace.testkit.Http;
import tilerace.testkit.Http.Answer;
import tilerace.testkit.JarServer;
import tilerace.testkit.Metrics;
import tilerace.testkit.SharedServers;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;

/** The half of {@code scripts/soak} that asks a small heap for more than fits, while twenty rooms play. */
class Overload {
    private static final Duration STAYS_FULL = Duration.ofSeconds(Integer.getInteger("soak.seconds", 600) / 10);
    private static final int MOST_ADDRESSES = 50;

    private final int metricsPort = TestServer.freePort();
    // Neither option is a limit. One lets the test read the heap, and the other lets it be many visitors.
    private final JarServer server = new JarServer(
                    "--tilerace.metrics-port=" + metricsPort, "--tilerace.trusted-proxies=127.0.0.1")
            .withJavaOptions("-Xmx256m", "-XX:+ExitOnOutOfMemoryError");
    private final List<Stomp> sockets = new ArrayList<>();
    private volatile boolean over;
    private int lists;

    @AfterEach
    void stop() {
        over = true;
        sockets.forEach(Stomp::close);
        server.close();
    }

    @Test
    void whatDoesNotFitIsRefusedAndOpenRoomsPlayOn() throws Exception {
        server.start();
        List<TwoPlayerRoom> rooms = Stream.generate(() -> TwoPlayerRoom.on(server, "game", "wordle"))
                .limit(20)
                .toList();
        CompletableFuture<Integer> rounds =
                CompletableFuture.supplyAsync(() -> play(rooms), task -> new Thread(task).start());

        assertThat(openHeavyRooms()).as("one visitor").isEqualTo(429);
        TwoPlayerRoom.on(server, "game", "bridge").close();
        assertThat(Stream.generate(this::openHeavyRooms).limit(MOST_ADDRESSES).anyMatch(status -> status == 503))
                .isTrue();
        assertThat(openSockets()).as("one visitor").isEqualTo(429);
        assertThat(Stream.generate(this::openSockets).limit(MOST_ADDRESSES).anyMatch(status -> status == 503))
                .isTrue();
        Http owner = visitor(SharedServers.newAddress()).as(rooms.get(0).ana().guest());
        assertThat(HeavyLists.putDictionaries(owner, rooms.get(0).code()))
                .map(Answer::status)
                .containsOnly(413);
        Thread.sleep(STAYS_FULL.toMillis());
        report();
        over = true;

        System.out.println("Rounds played meanwhile: " + Wait.result(rounds));
        assertThat(sockets).allMatch(Stomp::isOpen);
        sockets.forEach(Stomp::close);
        Wait.briefly()
                .ignoreExceptions()
                .untilAsserted(() -> TwoPlayerRoom.on(server, "game", "bridge").close());
        assertThat(server.log()).doesNotContain("\tat ", "ERROR");
    }

    /** Any refusal fails it. It rests between rounds, as people do, to stay within the rate limits. */
    private int play(List<TwoPlayerRoom> rooms) {
        int rounds = 0;
        for (; !over; rounds++) {
            TwoPlayerRoom room = rooms.get(rounds % rooms.size());
            room.start().play(room.ben(), "adieu").send(room.ana(), "end");
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        return rounds;
    }

    /** A new address makes rooms with the largest list, and stays in them. Returns the status that stopped it. */
    private int openHeavyRooms() {
        String address = SharedServers.newAddress();
        Guest guest = visitor(address).guest();
        Http owner = visitor(address).as(guest);
        while (true) {
            Answer answer = owner.post("/api/rooms", "{\"game\": \"wordle\"}");
            if (answer.status() == 201) {
                String code = answer.code();
                if (catchThrowable(() -> connect(address).follow(code)) != null) {
                    // A subscription is refused with an ERROR frame, which closes its socket.
                    String refusal = sockets.remove(sockets.size() - 1)
                            .awaitFrame("ERROR")
                            .header("code");
                    return refusal.equals("RATE_LIMITED") ? 429 : 503;
                }
                answer = owner.put("/api/rooms/" + code + "/words", HeavyLists.LARGEST);
            }
            if (answer.status() != 200) {
                return answer.status();
            }
            lists++;
        }
    }

    /** A new address opens sockets. Returns the status that stopped it. */
    private int openSockets() {
        String address = SharedServers.newAddress();
        Throwable refusal = null;
        while (refusal == null) {
            refusal = catchThrowable(() -> connect(address));
        }
        assertThat(refusal).hasCauseInstanceOf(WebSocketHandshakeException.class);
        return ((WebSocketHandshakeException) refusal.getCause()).getResponse().statusCode();
    }

    private Stomp connect(String address) {
        sockets.add(Stomp.open(server.url(), "X-Forwarded-For", address).connect(null));
        return sockets.get(sockets.size() - 1);
    }

    private Http visitor(String address) {
        return server.http().with("X-Forwarded-For", address);
    }

    private void report() throws Exception {
        server.collectGarbage();
        Metrics metrics = Metrics.at(metricsPort);
        System.out.printf(
                "Full: %d of the largest lists, %d sockets, %d MB of rooms by weight, %d MB of heap%n",
                lists,
                metrics.sum("tilerace_connections"),
                metrics.sum("tilerace_room_bytes") >> 20,
                metrics.sum("jvm_gc_live_data_size_bytes") >> 20);
        server.http().get("/actuator/health").expect(200);
    }
}
