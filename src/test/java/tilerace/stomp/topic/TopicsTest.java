package tilerace.stomp.topic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.game.bridge.BridgeGame;
import tilerace.limit.RateLimits;
import tilerace.room.Table;
import tilerace.room.live.ManualNode;
import tilerace.room.live.MemoryJournal;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomServices;
import tilerace.room.rules.Seating;
import tilerace.room.vote.Ballots;
import tilerace.stomp.Connection;
import tilerace.stomp.DirectWriter;
import tilerace.stomp.ManualSocket;
import tilerace.stomp.Outbox;
import tilerace.stomp.Subscription;
import tilerace.testkit.ManualScheduler;
import tilerace.testkit.TestLimits;
import tilerace.time.MachineClock;

/** A crowd arrives while a room on a shared journal is being played. */
class TopicsTest {
    private static final int CROWD = 200;
    private static final int SMALL_ROOM = 32;

    private final MemoryJournal journal = new MemoryJournal();
    private final RoomServices services = new ManualNode(BridgeGame.modes(), journal).services();
    private final RoomManager rooms = new RoomManager(services);
    private final String code =
            rooms.create(Table.HOST, Map.of("game", "bridge")).join().code();
    private final ManualScheduler fanOut = new ManualScheduler(Instant.EPOCH);
    private final Queue<Runnable> arrivals = new ArrayDeque<>();
    private final Topics topics = new Topics(
            rooms,
            services,
            new Ballots(rooms, services),
            RateLimits.of(TestLimits.with("rate-limited=false"), MachineClock.system(), rooms::bytesOf),
            Table.JSON,
            fanOut,
            arrivals::add);

    @Test
    void theCrowdSharesOneReadAndNoMoveWaitsForItsSnapshots() {
        journal.share();
        journal.holdAppends();
        join("Ana");
        List<ManualSocket> crowd = Stream.generate(this::subscribe).limit(CROWD).toList();
        int readsBefore = journal.reads();
        CompletableFuture<Long> behindTheCrowd = join("Ben");

        journal.finishAppend();
        journal.finishAppend();
        fanOut.runDue();

        assertThat(behindTheCrowd).isCompletedWithValue(2L);
        assertThat(journal.reads() - readsBefore).isOne();
        assertThat(crowd).filteredOn(socket -> !socket.writes().isEmpty()).hasSize(SMALL_ROOM);

        arrivals.forEach(Runnable::run);
        assertThat(crowd)
                .allSatisfy(socket -> assertThat(socket.writes().stream().flatMap(List::stream))
                        .satisfiesExactly(
                                first -> assertThat(first).contains("\"type\":\"snapshot\",\"seq\":1,"),
                                second -> assertThat(second).contains("\"type\":\"joined\",\"seq\":2,")));
    }

    private CompletableFuture<Long> join(String name) {
        return rooms.submit(code, name, "join", new Seating.Join(name, null));
    }

    private ManualSocket subscribe() {
        ManualSocket socket = new ManualSocket();
        Connection connection = new Connection(
                UUID.randomUUID().toString(),
                "127.0.0.1",
                new Outbox(socket, DirectWriter.NONE, 100_000),
                null,
                Table.JSON);
        topics.subscribe(new Subscription(connection, "room", "/topic/rooms/" + code, code, false));
        return socket;
    }
}
