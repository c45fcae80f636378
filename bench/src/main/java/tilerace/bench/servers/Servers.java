package tilerace.bench.servers;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tilerace.bench.broker.Broker;
import tilerace.bench.wire.Protocol;

/**
 * Launches the servers, each on a free loopback port. None is waited for, so two can start at once, on a core each.
 *
 * @param scratch a folder for their data
 * @param pinned whether servers are confined to cores at all
 * @param cores where a server starts; a JVM sizes its pools and chooses its collector by what it sees then
 */
public record Servers(Path scratch, Jars jars, Jvm jvm, boolean pinned, Cores cores) {
    /** The mean size of the events that Tilerace sends under this load. The relays pad theirs to match. */
    public static final int EVENT_BYTES = 290;

    private static final int BATCH_MILLIS = 50;
    private static final String NO_LIMITS = "--tilerace.limits.rate-limited=false";
    private static final List<String> HIGH_LIMITS = Stream.of(
                    "commands-per-connection=1000000",
                    "commands-per-guest=1000000",
                    "unanswered-per-address=1000000",
                    "connections-per-address=1000000",
                    "guests-per-address=1000000",
                    "rooms-per-address=1000000",
                    "requests-per-address=1000000",
                    "storage-per-address=1TB",
                    "rooms-percent-per-address=100")
            .map(limit -> "--tilerace.limits." + limit)
            .toList();

    public Servers on(Cores other) {
        return new Servers(scratch, jars, jvm, pinned, other);
    }

    public Servers with(Jvm other) {
        return new Servers(scratch, jars, other, pinned, cores);
    }

    public Path newFolder() throws IOException {
        return Files.createTempDirectory(scratch, "data");
    }

    public Tilerace tilerace() throws IOException {
        return tilerace(newFolder());
    }

    public Tilerace tilerace(Path data) throws IOException {
        return alone(current("Tilerace", List.of(NO_LIMITS, dataIn(data))));
    }

    /** It counts everything that a real server counts, and refuses nothing. */
    public Tilerace rateLimited() throws IOException {
        return rateLimited(newFolder());
    }

    public Tilerace rateLimited(Path data) throws IOException {
        List<String> options = new ArrayList<>(HIGH_LIMITS);
        options.add(dataIn(data));
        return alone(current("Tilerace", options));
    }

    public boolean hasBaseline() {
        return jars.baseline() != null;
    }

    public Tilerace baseline() throws IOException {
        return baseline(newFolder());
    }

    public Tilerace baseline(Path data) throws IOException {
        String jar = requireNonNull(jars.baseline()).toString();
        return alone(java("Baseline", jvm, List.of("-jar", jar, NO_LIMITS, dataIn(data))));
    }

    /** Runs the Dockerfile's script, and returns the file of arguments that starts what it installed. */
    public Path installAsImage() throws IOException {
        Path folder = newFolder().resolve("app");
        List<String> command = new ArrayList<>(on(Cores.BOTH).pin());
        command.addAll(List.of("env", "JAVA_HOME=" + jvm.home(), "scripts/install-with-aot-cache"));
        command.addAll(List.of(jars.current().toString(), folder.toString()));
        Program.run(command);
        return folder.resolve("java.args");
    }

    public Tilerace image(Path arguments, Path data) throws IOException {
        return alone(java("Image", Jvm.plain(jvm.home()), List.of("@" + arguments, NO_LIMITS, dataIn(data))));
    }

    /** Four programs can't share one core, so they may use the generator's too. */
    public Tilerace cluster() throws IOException {
        Servers anywhere = on(Cores.BOTH);
        Program postgres = Services.postgres(anywhere.pin(), newFolder());
        Program redis = Services.redis(anywhere.pin(), newFolder());
        List<String> options = List.of(
                NO_LIMITS,
                "--spring.datasource.url=jdbc:postgresql://127.0.0.1:" + postgres.port() + "/postgres",
                "--spring.datasource.username=" + Services.USER,
                "--spring.data.redis.url=redis://127.0.0.1:" + redis.port());
        List<Program> nodes = List.of(anywhere.current("Tilerace", options), anywhere.current("Tilerace", options));
        return new Tilerace(nodes, List.of(postgres, redis), jvm, false);
    }

    public Server socketIo() throws IOException {
        return relay("Socket.IO", 0);
    }

    public Server batchingSocketIo() throws IOException {
        return relay("Batching", BATCH_MILLIS);
    }

    public Server spring() throws IOException {
        List<String> arguments = List.of(
                "-cp",
                System.getProperty("java.class.path"),
                Broker.class.getName(),
                "--event-bytes=" + EVENT_BYTES,
                "--logging.level.root=error");
        return new Server(Protocol.STOMP, List.of(java("Spring", jvm, arguments)), List.of(), pinned);
    }

    private Server relay(String name, int batchMillis) throws IOException {
        int port = Program.freePort();
        List<String> command = new ArrayList<>(pin());
        command.addAll(List.of("node", "bench/socket-io/relay.mjs", "" + port, "" + EVENT_BYTES, "" + batchMillis));
        return new Server(Protocol.SOCKET_IO, List.of(Program.launch(name, port, command)), List.of(), pinned);
    }

    private Tilerace alone(Program node) {
        return new Tilerace(List.of(node), List.of(), jvm, pinned);
    }

    private Program current(String name, List<String> options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-jar", jars.current().toString()));
        arguments.addAll(options);
        return java(name, jvm.with(jars.javaOptions()), arguments);
    }

    private Program java(String name, Jvm runtime, List<String> arguments) throws IOException {
        int port = Program.freePort();
        List<String> address = List.of("--server.address=127.0.0.1", "--server.port=" + port);
        return Program.launch(
                name,
                port,
                Stream.of(pin(), List.of(runtime.tool("java")), runtime.options(), arguments, address)
                        .flatMap(List::stream)
                        .toList());
    }

    private List<String> pin() {
        return pinned ? List.of("taskset", "-c", cores.list) : List.of();
    }

    private static String dataIn(Path folder) {
        return "--tilerace.data-dir=" + folder;
    }
}
