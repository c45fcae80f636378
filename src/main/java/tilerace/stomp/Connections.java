package tilerace.stomp;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;
import tilerace.limit.Heap;
import tilerace.limit.Limits;
import tilerace.text.ErrorCode;

/** This node's open sockets: their health checks, and closing them when the server stops. */
@Component
public final class Connections implements SmartLifecycle {
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(5);
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(2);
    private static final long LOOK_MILLIS = 10;
    private static final Duration BEHIND = Duration.ofSeconds(1);

    private final Map<String, Connection> open = new ConcurrentHashMap<>();
    private final Map<String, Integer> byAddress = new ConcurrentHashMap<>();
    private final Limits limits;
    private volatile boolean running;

    Connections(Limits limits) {
        this.limits = limits;
    }

    public int count() {
        return open.size();
    }

    /** Call about once a second. */
    public void checkHealth() {
        List<Outbox> behind = new ArrayList<>();
        for (Connection connection : open.values()) {
            connection.checkHealth(limits);
            if (connection.outbox().stalledFor(BEHIND)) {
                behind.add(connection.outbox());
            }
        }
        shedBacklog(behind);
    }

    /** Each reader's backlog is bounded, but many stalled readers together could still fill the heap. */
    private static void shedBacklog(List<Outbox> behind) {
        if (behind.stream().mapToLong(Outbox::backlog).sum() > Heap.BACKLOGS.bytes()) {
            behind.forEach(Outbox::drop);
        }
    }

    /** Refuses a socket for which there is no room, in all or for its address. */
    public void requireSpace(String address) {
        if (count() >= limits.mostConnections() || !running) {
            throw ErrorCode.UNAVAILABLE.because("full").refusal();
        }
        if (limits.rateLimited() && byAddress.getOrDefault(address, 0) >= limits.mostConnectionsPerAddress()) {
            throw ErrorCode.RATE_LIMITED.because("connections").refusal();
        }
    }

    public void add(Connection connection) {
        byAddress.merge(connection.address(), 1, Integer::sum);
        open.put(connection.id(), connection);
    }

    public void remove(Connection connection) {
        if (open.remove(connection.id()) != null) {
            byAddress.computeIfPresent(connection.address(), (address, count) -> count == 1 ? null : count - 1);
        }
    }

    @Override
    public void start() {
        running = true;
    }

    /** This runs before the web server stops, which would drop the sockets with no close frame. */
    @Override
    public void stop() {
        running = false;
        waitUntil(
                () -> open.values().stream()
                        .allMatch(connection -> connection.unanswered().get() == 0),
                TIME_TO_ANSWER);
        open.values().forEach(connection -> connection.close(CloseStatus.SHUTDOWN));
        waitUntil(open::isEmpty, TIME_TO_CLOSE);
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private static void waitUntil(BooleanSupplier condition, Duration longest) {
        long deadline = MonotonicClock.now() + longest.toMillis();
        while (!condition.getAsBoolean() && MonotonicClock.now() < deadline) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LOOK_MILLIS));
        }
    }
}
