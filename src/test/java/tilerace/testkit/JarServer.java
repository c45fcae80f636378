package tilerace.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * The packaged jar, named by the system property {@code tilerace.jar}, as a child process. It starts from the copy
 * that {@code scripts/archive-classes} makes, if {@code ARCHIVED_SERVER} names one.
 */
public final class JarServer extends TestServer {
    private static final Duration TIME_TO_START = Duration.ofMinutes(2);

    private final List<String> javaOptions = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final Thread reaper = new Thread(this::kill);
    private String archived = System.getenv("ARCHIVED_SERVER");
    private Process process;
    private Thread reader;
    private int logStart;

    /** Not started yet. */
    public JarServer(String... options) {
        super(options);
        Runtime.getRuntime().addShutdownHook(reaper);
    }

    public JarServer withJavaOptions(String... options) {
        javaOptions.addAll(List.of(options));
        return this;
    }

    /** Runs the very file that hosts run, though that is slower to start. */
    public JarServer packaged() {
        archived = null;
        return this;
    }

    @Override
    public void start() {
        launch().awaitReady();
    }

    /** Returns at once, so that several can start together. */
    public JarServer launch() {
        return launch(arguments());
    }

    /** Runs the jar with just these arguments, such as a subcommand. */
    public JarServer launch(List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(javaOptions);
        // A killed server leaves SQLite's archived library behind.
        command.add("-Djava.io.tmpdir=" + folder());
        command.addAll(
                archived == null ? List.of("-jar", System.getProperty("tilerace.jar")) : List.of("@" + archived));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        // The JVM would announce these in the log.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        logStart = log().length();
        try {
            process = builder.start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        Process child = process;
        reader = new Thread(() -> copyOutput(child));
        reader.setDaemon(true);
        reader.start();
        return this;
    }

    private void copyOutput(Process child) {
        try {
            child.getInputStream().transferTo(output);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public JarServer awaitReady() {
        Wait.briefly().atMost(TIME_TO_START).until(() -> !reader.isAlive() || ready());
        assertThat(ready()).as("the server starts, but it wrote:%n%s", log()).isTrue();
        return this;
    }

    private boolean ready() {
        return log().indexOf("Tilerace is ready", logStart) >= 0;
    }

    /** Returns its exit status, once the log is complete. */
    public int awaitExit() {
        Wait.briefly().atMost(TIME_TO_START).until(() -> !process.isAlive() && !reader.isAlive());
        return process.exitValue();
    }

    /** SIGTERM. */
    @Override
    public void stop() {
        process.toHandle().destroy();
        awaitExit();
    }

    /** SIGKILL. */
    public void kill() {
        if (process != null) {
            process.toHandle().destroyForcibly();
            process.onExit().join();
        }
    }

    public void collectGarbage() throws IOException, InterruptedException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        assertThat(new ProcessBuilder(jcmd, String.valueOf(pid()), "GC.run")
                        .start()
                        .waitFor())
                .isZero();
    }

    public long pid() {
        return process.pid();
    }

    /** Standard output and error, of every start so far. */
    @Override
    public String log() {
        return output.toString(StandardCharsets.UTF_8);
    }

    @Override
    void discard() {
        kill();
        Runtime.getRuntime().removeShutdownHook(reaper);
    }
}
