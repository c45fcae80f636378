package tilerace.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.testkit.JarServer;
import tilerace.testkit.Metrics;
import tilerace.testkit.TestServer;
import tilerace.testkit.Wait;

/** Too long for every build, so its name keeps it out of them: {@code scripts/soak} runs it. Linux only. */
class Soak {
    private static final int CLIENTS = Integer.getInteger("soak.clients", 2000);
    private static final Duration LENGTH = Duration.ofSeconds(Integer.getInteger("soak.seconds", 600));
    private static final Duration WARM_UP = Duration.ofSeconds(40);
    private static final int ARRIVAL_MILLIS = 30_000;
    private static final int SPARE_KILOBYTES = 5 * 1024;
    private static final int SPARE_THREADS = 2;

    private final int metricsPort = TestServer.freePort();
    private final JarServer server = new JarServer(
                    "--tilerace.metrics-port=" + metricsPort,
                    "--tilerace.trusted-proxies=127.0.0.1",
                    "--tilerace.limits.room-idle=20s")
            .withJavaOptions("-Xmx256m", "-XX:+ExitOnOutOfMemoryError");

    private record Level(long heapKilobytes, long threads, long sockets, long connections, long rooms) {}

    @Test
    void heapThreadsAndSocketsComeBack() throws Exception {
        try (server) {
            server.start();
            // Classes, pools and buffers are set up on first use, which is no leak.
            load(WARM_UP, 0);
            Level before = atRest();
            System.out.println("Before: " + before);
            System.out.println("Served: " + load(LENGTH, CLIENTS));
            Level after = atRest();
            System.out.println("After: " + after);
            assertThat(after.heapKilobytes()).isLessThanOrEqualTo(before.heapKilobytes() + SPARE_KILOBYTES);
            assertThat(after.threads()).isLessThanOrEqualTo(before.threads() + SPARE_THREADS);
            assertThat(after.sockets()).isLessThanOrEqualTo(before.sockets());
            assertThat(server.log()).doesNotContain("\tat ", "ERROR");
        }
    }

    private SoakRoom.Tally load(Duration length, long seed) throws Exception {
        SoakRoom.Tally tally = new SoakRoom.Tally(new LongAdder(), new LongAdder(), new LongAdder());
        long end = System.currentTimeMillis() + length.toMillis();
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Future<Object>> tables = IntStream.range(0, CLIENTS / SoakRoom.CLIENTS)
                    .mapToObj(table -> threads.submit(() -> {
                        seatParties(new Random(seed + table), end, tally);
                        return null;
                    }))
                    .toList();
            while (System.currentTimeMillis() + Duration.ofMinutes(1).toMillis() < end) {
                Thread.sleep(Duration.ofMinutes(1).toMillis());
                System.out.println("Under load: " + level());
            }
            for (Future<Object> table : tables) {
                table.get();
            }
            return tally;
        } finally {
            threads.shutdownNow();
        }
    }

    /** As one party goes, the next comes. */
    private void seatParties(Random random, long end, SoakRoom.Tally tally) throws InterruptedException {
        Thread.sleep(random.nextInt(ARRIVAL_MILLIS));
        for (long now = System.currentTimeMillis(); now < end; now = System.currentTimeMillis()) {
            new SoakRoom(server, random, tally).playUntil(Math.min(end, now + 30_000 + random.nextInt(120_000)));
        }
    }

    /** Idle HTTP connections and threads are the last to go, within a minute. */
    private Level atRest() throws Exception {
        Thread.sleep(Duration.ofMinutes(1).toMillis());
        Wait.briefly().untilAsserted(() -> {
            Metrics metrics = Metrics.at(metricsPort);
            assertThat(metrics.sum("tilerace_connections")).as("connections").isZero();
            assertThat(metrics.sum("tilerace_rooms")).as("rooms").isZero();
        });
        return level();
    }

    private Level level() throws IOException, InterruptedException {
        server.collectGarbage();
        Metrics metrics = Metrics.at(metricsPort);
        return new Level(
                metrics.sum("jvm_gc_live_data_size_bytes") / 1024,
                metrics.sum("jvm_threads_live_threads"),
                sockets(),
                metrics.sum("tilerace_connections"),
                metrics.sum("tilerace_rooms"));
    }

    private long sockets() throws IOException {
        try (Stream<Path> open = Files.list(Path.of("/proc", String.valueOf(server.pid()), "fd"))) {
            return open.filter(Soak::isSocket).count();
        }
    }

    private static boolean isSocket(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString().startsWith("socket:");
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
