package tilerace.testkit;

import java.time.Duration;
import java.time.Instant;
import tilerace.time.MachineClock;

/** A server's clock that stands still until a test moves it, so that every time in an answer is exact. */
public final class ServerClock implements MachineClock {
    private final InProcessServer server;
    private volatile Instant now;

    /** The server uses this clock from its next start. */
    public ServerClock(InProcessServer server, Instant start) {
        this.server = server;
        this.now = start;
        server.withClock(this);
    }

    /** For a stopped server: the clock stands that long after its last stored heartbeat. */
    public static ServerClock afterDowntime(InProcessServer server, Duration downtime) {
        return new ServerClock(server, lastHeartbeat(server).plus(downtime));
    }

    @Override
    public long wall() {
        return now.toEpochMilli();
    }

    @Override
    public long monotonic() {
        return wall();
    }

    @Override
    public void sleep(long millis) {
        now = now.plusMillis(millis);
    }

    /** Up to two seconds pass as uptime. The server takes a longer jump for an outage. */
    public void pass(Duration time) {
        awaitHeartbeat();
        now = now.plus(time);
        awaitHeartbeat();
    }

    /** Also reads a room, which makes it act on the deadlines that have passed. */
    public void passIn(String code, Duration time) {
        pass(time);
        server.http().room(code);
    }

    /** Moves on a little, without waiting, so that no two moves have the same time. */
    public void tick() {
        now = now.plusMillis(3);
    }

    public void awaitHeartbeat() {
        Wait.briefly().until(() -> lastHeartbeat(server), now::equals);
    }

    private static Instant lastHeartbeat(InProcessServer server) {
        return Instant.ofEpochMilli(
                server.sql().sql("SELECT alive_at FROM pulse").query(Long.class).single());
    }
}
