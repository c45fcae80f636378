package tilerace.stomp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.junit.jupiter.api.Test;

class OutboxTest {
    private static final int BACKLOG_LIMIT = 100_000;

    private final ManualSocket socket = new ManualSocket();
    private final Outbox outbox = new Outbox(socket, DirectWriter.NONE, BACKLOG_LIMIT);

    @Test
    void whatComesDuringAWriteWaitsAndSharesTheNextInOrder() {
        socket.stopReading();
        send("a", "b", "c");
        assertThat(socket.writes()).containsExactly(List.of("a"));
        assertThat(outbox.backlog()).isEqualTo(2);

        socket.finishWrite();

        assertThat(socket.writes()).containsExactly(List.of("a"), List.of("b", "c"));
        assertThat(outbox.backlog()).isZero();
    }

    @Test
    void aClientThatAsksForItGetsWaitingFramesInOneMessage() {
        outbox.coalesce();
        socket.stopReading();
        send("a", "b", "c");

        socket.finishWrite();

        assertThat(socket.writes()).containsExactly(List.of("a"), List.of("bc"));
    }

    @Test
    void framesAreJoinedOnlyUpToTheLargestMessage() {
        String half = "x".repeat(Frames.LARGEST_JOINED / 2);
        outbox.coalesce();

        WriteBatch.gather(() -> send(half, half, "y"));

        assertThat(socket.writes()).containsExactly(List.of(half + half), List.of("y"));
    }

    @Test
    void whatOneTaskSendsIsWrittenTogetherWhenItEnds() {
        WriteBatch.gather(() -> {
            send("event", "reply");
            assertThat(socket.writes()).isEmpty();
        });

        assertThat(socket.writes()).containsExactly(List.of("event", "reply"));
    }

    @Test
    void aReaderIsDroppedOnlyWhenMoreComesOnTopOfAFullBacklog() {
        socket.stopReading();
        send("being written", "x".repeat(BACKLOG_LIMIT), "y");
        assertThat(socket.aborted()).isFalse();

        send("z");

        assertThat(socket.aborted()).isTrue();
        assertThat(outbox.backlog()).isEqualTo(BACKLOG_LIMIT + 1);
    }

    @Test
    void oneFrameMayBeLargerThanTheWholeBacklog() {
        String snapshot = "x".repeat(2 * BACKLOG_LIMIT);

        send(snapshot, "event");

        assertThat(socket.writes()).containsExactly(List.of(snapshot), List.of("event"));
        assertThat(socket.aborted()).isFalse();
    }

    @Test
    void withdrawnFramesAreNotSent() {
        outbox.sendUnless(() -> true, List.of("withdrawn".getBytes(UTF_8)));
        send("a");

        assertThat(socket.writes()).containsExactly(List.of("a"));
    }

    @Test
    void aCloseFollowsWhatIsWaitingAndKeepsItsFirstStatus() {
        socket.stopReading();
        send("a", "error");
        outbox.close(CloseStatus.PROTOCOL);
        outbox.close(CloseStatus.SHUTDOWN);
        send("too late");

        socket.finishWrite();
        assertThat(socket.closeStatus()).isZero();
        socket.finishWrite();

        assertThat(socket.writes()).containsExactly(List.of("a"), List.of("error"));
        assertThat(socket.closeStatus()).isEqualTo(CloseStatus.PROTOCOL);
    }

    @Test
    void aFailedWriteDropsTheSocket() {
        socket.stopReading();
        send("a", "b");

        socket.failWrite();

        assertThat(socket.aborted()).isTrue();
        assertThat(socket.writes()).containsExactly(List.of("a"));
    }

    @Test
    void onlyAnUnfinishedWriteCountsAsAStall() {
        Duration alreadyOver = Duration.ofMillis(-1);
        socket.stopReading();
        send("a");
        assertThat(outbox.stalledFor(alreadyOver)).isTrue();
        assertThat(outbox.stalledFor(Duration.ofHours(1))).isFalse();

        socket.finishWrite();

        assertThat(outbox.stalledFor(alreadyOver)).isFalse();
    }

    private void send(String... frames) {
        for (String frame : frames) {
            outbox.send(frame.getBytes(UTF_8));
        }
    }

    @Test
    void theQuietBeforeAWriteIsNeverTakenForAStall() {
        AtomicLong now = new AtomicLong();
        AtomicReference<Outbox> watched = new AtomicReference<>();
        List<Boolean> stalled = new ArrayList<>();
        // A health check runs, as from another thread, just when the write reads the clock.
        Outbox quiet = new Outbox(socket, DirectWriter.NONE, BACKLOG_LIMIT, () -> {
            Optional.ofNullable(watched.getAndSet(null))
                    .ifPresent(checked -> stalled.add(checked.stalledFor(Duration.ofSeconds(10))));
            return now.get();
        });
        now.set(60_000);
        watched.set(quiet);

        quiet.send(new byte[] {'a'});

        assertThat(stalled).containsExactly(false);
    }
}
