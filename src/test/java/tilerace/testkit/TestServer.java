package tilerace.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;

/** A real server on a free loopback port, with a temporary data folder. Both stay the same across restarts. */
public abstract class TestServer implements AutoCloseable {
    public static final String NO_RATE_LIMITS = "--tilerace.limits.rate-limited=false";

    private static final Map<List<String>, TestServer> SHARED = new ConcurrentHashMap<>();

    private final Path folder;
    private final Map<String, String> options = new LinkedHashMap<>();

    TestServer(String... given) {
        try {
            folder = Files.createTempDirectory("tilerace-test");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        with(
                "--server.address=127.0.0.1",
                "--server.port=" + freePort(),
                "--tilerace.data-dir=" + folder.resolve("data"));
        with(given);
    }

    /** Starts a server inside the tests' own JVM. */
    public static InProcessServer inProcess(String... options) {
        InProcessServer server = new InProcessServer(options);
        server.start();
        return server;
    }

    /** Starts the packaged jar as a child process. */
    public static JarServer jar(String... options) {
        JarServer server = new JarServer(options);
        server.start();
        return server;
    }

    /** The one in-process server with these options, which every test class may use and none may stop. */
    public static TestServer shared(String... options) {
        return SHARED.computeIfAbsent(List.of(options), key -> {
            TestServer server = inProcess(options);
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            return server;
        });
    }

    /** The shared server that suits most tests: the bundled words, and no rate limits. */
    public static TestServer common() {
        return shared(NO_RATE_LIMITS);
    }

    /** A closed connection lingers on it for a minute, so no other process is handed it before its server binds it. */
    public static int freePort() {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket client = new Socket(listener.getInetAddress(), listener.getLocalPort())) {
            listener.accept().close();
            return client.getPort();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Starts the server, also after {@link #stop}, and returns once it serves. */
    public abstract void start();

    /** Stops it in good order, and waits until it has. */
    public abstract void stop();

    /** All that it has logged. */
    public abstract String log();

    /** Sets or replaces options, each as {@code --name=value}, for the next start. */
    public final TestServer with(String... given) {
        for (String option : given) {
            String[] parts = option.split("=", 2);
            options.put(parts[0], parts[1]);
        }
        return this;
    }

    public void restart() {
        stop();
        start();
    }

    public int port() {
        return Integer.parseInt(options.get("--server.port"));
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + port() + "/");
    }

    public Path dataFolder() {
        return Path.of(options.get("--tilerace.data-dir"));
    }

    /** A scratch folder that is deleted with the server. */
    public Path folder() {
        return folder;
    }

    /** The server's own SQLite database, from outside it. */
    public JdbcClient sql() {
        return JdbcClient.create(new DriverManagerDataSource(databaseUrl()));
    }

    public Connection openDatabase() throws SQLException {
        return DriverManager.getConnection(databaseUrl());
    }

    private String databaseUrl() {
        return "jdbc:sqlite:" + dataFolder().resolve("tilerace.db");
    }

    public Http http() {
        return new Http(url());
    }

    /** A socket that has sent CONNECT and listens for its replies. With no guest it can only watch. */
    public Stomp connect(Guest guest, String... headers) {
        return Stomp.open(url()).connect(guest, headers);
    }

    /** A new guest, connected. */
    public Stomp newGuest() {
        return connect(http().guest());
    }

    List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        options.forEach((name, value) -> arguments.add(name + "=" + value));
        return arguments;
    }

    abstract void discard();

    @Override
    public void close() {
        discard();
        FileSystemUtils.deleteRecursively(folder.toFile());
    }
}
