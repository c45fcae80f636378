package tilerace.bench.load;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.bench.servers.Cores;
import tilerace.bench.servers.Server;
import tilerace.bench.wire.Loop;

/**
 * The servers that are running, and which of them has the first core. One that waits for its turn is not suspended,
 * since Tilerace would take that for an outage. It answers its heartbeats on the generator's core.
 */
public final class Machine implements AutoCloseable {
    private static final Duration LOOK = Duration.ofMillis(100);
    // One tick of the kernel's accounts.
    private static final Duration QUIET = Duration.ofMillis(10);
    private static final Duration TIME_TO_SETTLE = Duration.ofSeconds(10);

    final Loop loop = new Loop();

    private final List<Server> servers = new ArrayList<>();
    private final boolean exclusive;
    private @Nullable Server inTurn;

    /** If turns are not {@code exclusive}, nobody waits for a server to finish its work. */
    public Machine(boolean exclusive) throws IOException {
        this.exclusive = exclusive;
    }

    /** Waits until the server is ready. */
    public Generator drive(Server server) {
        server.awaitReady();
        servers.add(server);
        inTurn = null;
        return new Generator(this, server);
    }

    /** For what is not measured: a compiler then works beside the load, and not in its place. */
    void shareCores() {
        inTurn = null;
        servers.forEach(server -> server.runOn(Cores.BOTH));
    }

    void giveTurn(Server next) {
        if (next != inTurn) {
            awaitQuiet();
            servers.forEach(server -> server.runOn(server == next ? Cores.FIRST : Cores.SECOND));
            inTurn = next;
        }
    }

    /** Lets the servers finish what a turn has left them to compile, collect or write. */
    public void awaitQuiet() {
        long deadline = System.nanoTime() + TIME_TO_SETTLE.toNanos();
        List<Server> busy = new ArrayList<>(exclusive ? servers : List.of());
        while (!busy.isEmpty() && System.nanoTime() < deadline) {
            List<Duration> before = busy.stream().map(Server::cpu).toList();
            loop.runUntil(() -> false, LOOK);
            for (int index = busy.size() - 1; index >= 0; index--) {
                if (busy.get(index).cpu().minus(before.get(index)).compareTo(QUIET) <= 0) {
                    busy.remove(index);
                }
            }
        }
        busy.forEach(server -> System.err.printf("  %-9s is still busy, and may disturb this turn%n", server.name()));
    }

    Duration cpuBesides(Server measured) {
        return servers.stream()
                .filter(server -> server != measured)
                .map(Server::cpu)
                .reduce(Duration.ZERO, Duration::plus);
    }

    void stop(Server server) {
        servers.remove(server);
        server.close();
    }

    @Override
    public void close() throws IOException {
        loop.close();
    }
}
