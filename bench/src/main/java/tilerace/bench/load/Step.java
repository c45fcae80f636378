package tilerace.bench.load;

import java.util.Locale;
import org.HdrHistogram.Histogram;

/**
 * What one offer met in one step.
 *
 * @param playerMicros those of the latencies that are to a rival, not to a spectator
 * @param lateMicros how long after it was due the generator sent each move
 */
public record Step(
        long moves,
        double movesPerSecond,
        double deliveriesPerSecond,
        double eventBytes,
        Histogram micros,
        Histogram playerMicros,
        Histogram lateMicros,
        Cpu cpu) {
    static final long P99_LIMIT_MILLIS = 100;

    private static final double STRAINED_CPU = 0.9;
    private static final double STRAINED_LATE_MILLIS = P99_LIMIT_MILLIS / 2.0;

    /**
     * Shares of a core.
     *
     * @param compiler the part of the server's that its JVM's compilers used
     * @param others the servers that were waiting for their turn
     */
    public record Cpu(double server, double compiler, double others, double generator) {}

    public boolean withinLimit() {
        return p99() <= P99_LIMIT_MILLIS;
    }

    /** Whether the generator's own delays may have decided the step. */
    public boolean generatorStrained() {
        return cpu.generator() > STRAINED_CPU || lateMillis() > STRAINED_LATE_MILLIS;
    }

    public double p50() {
        return millis(50);
    }

    public double p99() {
        return millis(99);
    }

    public double playersP99() {
        return playerMicros.getValueAtPercentile(99) / 1000.0;
    }

    public double longest() {
        return millis(100);
    }

    public double cpuMicrosPerMove() {
        return cpu.server() * 1e6 / movesPerSecond;
    }

    public double cpuMicrosPerDelivery() {
        return cpu.server() * 1e6 / deliveriesPerSecond;
    }

    private double lateMillis() {
        return lateMicros.getValueAtPercentile(99) / 1000.0;
    }

    private double millis(double percentile) {
        return micros.getValueAtPercentile(percentile) / 1000.0;
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "%,7.0f moves/s %,8.0f deliveries/s of %.0f B  p50 %.1f  p99 %.1f  max %.0f ms"
                        + "  CPU: server %.0f%% (%.1f us/move, JIT %.0f%%), others %.0f%%,"
                        + " generator %.0f%% (p99 %.0f ms late)",
                movesPerSecond,
                deliveriesPerSecond,
                eventBytes,
                p50(),
                p99(),
                longest(),
                cpu.server() * 100,
                cpuMicrosPerMove(),
                cpu.compiler() * 100,
                cpu.others() * 100,
                cpu.generator() * 100,
                lateMillis());
    }
}
