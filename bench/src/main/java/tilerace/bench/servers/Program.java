package tilerace.bench.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A child process that listens on a loopback port. What it prints goes to a log in the scratch folder. */
public record Program(String name, int port, Process process, Path log) {
    private static final Duration TIME_TO_START = Duration.ofMinutes(2);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(15);
    private static final Duration LOOK = Duration.ofMillis(10);
    private static final Duration TICK = Duration.ofMillis(10);
    private static final int ATTEMPTS_TO_MOVE = 3;
    // The thread's name, eleven fields, and then its user and system time.
    private static final Pattern COMPILER_STAT = Pattern.compile("\\(C[12] Compiler.*\\)(?: \\S+){11} (\\d+) (\\d+)");

    static Program launch(String name, int port, List<String> command) throws IOException {
        Path log = Files.createTempFile(name, ".log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        return new Program(name, port, process, log);
    }

    /** Runs a command to its end, and returns what it printed. */
    static String run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
        return output;
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    void await(BooleanSupplier ready) {
        long deadline = System.nanoTime() + TIME_TO_START.toNanos();
        while (!ready.getAsBoolean()) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                throw new IllegalStateException(name + " did not start:\n" + output());
            }
            LockSupport.parkNanos(LOOK.toNanos());
        }
    }

    /** With its children, since PostgreSQL has one for each connection. */
    public Duration cpu() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** It needs Linux. */
    public long residentBytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024)
                .findFirst()
                .orElseThrow();
    }

    /** What a JVM's compiler threads have used. It is zero for other programs, and on systems other than Linux. */
    Duration compilerCpu() {
        File[] threads = new File("/proc/" + process.pid() + "/task").listFiles();
        return TICK.multipliedBy(
                threads == null
                        ? 0
                        : Stream.of(threads).mapToLong(Program::compilerTicks).sum());
    }

    private static long compilerTicks(File thread) {
        try {
            Matcher stat =
                    COMPILER_STAT.matcher(Files.readString(thread.toPath().resolve("stat")));
            return stat.find() ? Long.parseLong(stat.group(1)) + Long.parseLong(stat.group(2)) : 0;
        } catch (IOException ended) {
            return 0;
        }
    }

    void runOn(Cores cores) {
        List<String> command = List.of("taskset", "--all-tasks", "--cpu-list", "--pid", cores.list, "" + process.pid());
        for (int attempt = 1; ; attempt++) {
            try {
                run(command);
                return;
            } catch (IOException failure) {
                // It fails when a thread ends while it goes through them.
                if (attempt == ATTEMPTS_TO_MOVE) {
                    throw new UncheckedIOException(failure);
                }
            }
        }
    }

    void stop() {
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, TIME_TO_STOP.toSeconds(), TimeUnit.SECONDS)
                .join()
                .destroyForcibly();
    }

    private String output() {
        try {
            return Files.readString(log);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    boolean listening() {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }
}
