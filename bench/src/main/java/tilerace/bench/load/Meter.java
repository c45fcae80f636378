package tilerace.bench.load;

import java.time.Duration;
import java.util.List;
import tilerace.bench.servers.Server;

/** The time and CPU that have gone by since a step began. */
final class Meter {
    final long startedAt;

    private final Machine machine;
    private final Server server;
    private final Duration serverBefore;
    private final Duration compilerBefore;
    private final Duration othersBefore;
    private final Duration generatorBefore;

    Meter(Machine machine, Server server) {
        this.machine = machine;
        this.server = server;
        othersBefore = machine.cpuBesides(server);
        compilerBefore = server.compilerCpu();
        serverBefore = server.cpu();
        generatorBefore = generatorCpu();
        startedAt = System.nanoTime();
    }

    /** A step lasts until its last move has arrived, so its time and CPU are those of all the moves that it counts. */
    List<Step> read(List<Tally> tallies) {
        long nanos = nanos();
        Step.Cpu cpu = new Step.Cpu(
                share(server.cpu(), serverBefore, nanos),
                share(server.compilerCpu(), compilerBefore, nanos),
                share(machine.cpuBesides(server), othersBefore, nanos),
                share(generatorCpu(), generatorBefore, nanos));
        return tallies.stream()
                .map(tally -> new Step(
                        tally.moves,
                        tally.moves * 1e9 / nanos,
                        tally.deliveries * 1e9 / nanos,
                        (double) tally.bytes / tally.deliveries,
                        tally.micros,
                        tally.playerMicros,
                        tally.lateMicros,
                        cpu))
                .toList();
    }

    long nanos() {
        return System.nanoTime() - startedAt;
    }

    private static double share(Duration now, Duration before, long nanos) {
        return (double) now.minus(before).toNanos() / nanos;
    }

    private static Duration generatorCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
