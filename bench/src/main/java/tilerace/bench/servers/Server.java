package tilerace.bench.servers;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.bench.wire.Protocol;

/** Something under test. By itself it is a bare relay, whose rooms and guests need no making. */
public class Server implements AutoCloseable {
    private final Protocol protocol;
    private final List<Program> nodes;
    private final List<Program> services;
    private final boolean movable;
    private @Nullable Cores cores;
    private int rooms;

    Server(Protocol protocol, List<Program> nodes, List<Program> services, boolean movable) {
        this.protocol = protocol;
        this.nodes = nodes;
        this.services = services;
        this.movable = movable;
    }

    public void awaitReady() {
        nodes.forEach(node -> node.await(() -> node.listening() && ready(node.port())));
    }

    boolean ready(int port) {
        return true;
    }

    public void runOn(Cores next) {
        if (movable && next != cores) {
            nodes.forEach(node -> node.runOn(next));
            cores = next;
        }
    }

    public String name() {
        return nodes.get(0).name();
    }

    public Protocol protocol() {
        return protocol;
    }

    public int nodes() {
        return nodes.size();
    }

    public int port(int seat) {
        return nodes.get(seat % nodes.size()).port();
    }

    public boolean hasRules() {
        return false;
    }

    /** A new guest's token. */
    public @Nullable String newGuest() {
        return null;
    }

    /** A new room's code. */
    public String newRoom(@Nullable String hostToken) {
        return String.valueOf(100_000 + rooms++);
    }

    /** The nodes, then what they rely on. */
    public List<Program> programs() {
        return Stream.concat(nodes.stream(), services.stream()).toList();
    }

    public Duration cpu() {
        return programs().stream().map(Program::cpu).reduce(Duration.ZERO, Duration::plus);
    }

    public Duration compilerCpu() {
        return nodes.stream().map(Program::compilerCpu).reduce(Duration.ZERO, Duration::plus);
    }

    @Override
    public void close() {
        programs().forEach(Program::stop);
    }
}
