package tilerace.bench.workloads;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Machine;
import tilerace.bench.load.Offer;
import tilerace.bench.load.Step;
import tilerace.bench.servers.Jvm;
import tilerace.bench.servers.Server;
import tilerace.bench.servers.Servers;

/** What all workloads share: their servers, their sizes, how they repeat a step, and how they print a figure. */
public final class Plan implements AutoCloseable {
    static final int SEATS = 4;
    static final int REPEATS = 3;

    private static final int WARMING_ROOMS = 200;

    private final Servers servers;
    private final CostOptions cost;
    private final Duration chatLength;
    private final boolean tiny;
    private final boolean peers;
    private final Machine machine;
    private final List<Generator> started = new ArrayList<>();
    private @Nullable Generator shared;
    private boolean sharedIsWarm;

    /** How {@link Cost} starts its Java servers, and the rate of its steady turns. */
    public record CostOptions(Jvm jvm, int movesPerSecond) {}

    /**
     * @param tiny a hundredth of the size and a moment for each step, only to show that the benchmark works
     * @param peers whether to measure the relays too
     */
    public Plan(Servers servers, CostOptions cost, Duration chatLength, boolean tiny, boolean peers)
            throws IOException {
        this.servers = servers;
        this.cost = cost;
        this.chatLength = chatLength;
        this.tiny = tiny;
        this.peers = peers;
        machine = new Machine(!tiny);
    }

    Servers servers() {
        return servers;
    }

    CostOptions cost() {
        return cost;
    }

    Duration chatLength() {
        return tiny ? Duration.ofSeconds(1) : chatLength;
    }

    boolean tiny() {
        return tiny;
    }

    boolean peers() {
        return peers;
    }

    Machine machine() {
        return machine;
    }

    /** The server is stopped when the workload ends. */
    Generator drive(Server server) {
        Generator generator = machine.drive(server);
        started.add(generator);
        return generator;
    }

    /** The Tilerace that stays up from one workload to the next, so that it is started and warmed only once. */
    Generator shared() throws IOException {
        if (shared == null) {
            shared = machine.drive(servers.tilerace());
            sharedIsWarm = false;
        }
        return shared;
    }

    /** The same, for a workload whose own load is too light to warm it. */
    Generator sharedAndWarm() throws IOException {
        Generator generator = shared();
        if (!sharedIsWarm) {
            warmWithSmallRooms(generator);
            sharedIsWarm = true;
        }
        return generator;
    }

    void warmWithSmallRooms(Generator generator) {
        WarmUp.run(this, List.of(Contender.of(generator, sized(WARMING_ROOMS), SEATS)));
        generator.disconnect();
    }

    void endWorkload() {
        started.forEach(Generator::close);
        started.clear();
        if (shared != null) {
            shared.disconnect();
        }
    }

    void stopShared() {
        if (shared != null) {
            shared.close();
            shared = null;
        }
    }

    @Override
    public void close() throws IOException {
        endWorkload();
        stopShared();
        machine.close();
    }

    int sized(int full) {
        return tiny ? Math.max(1, full / 100) : full;
    }

    Duration stepLength() {
        return tiny ? Duration.ofMillis(100) : Duration.ofSeconds(10);
    }

    /** For probing and warming, and for the turns of {@link Cost}. */
    Duration shortStepLength() {
        return tiny ? stepLength() : Duration.ofSeconds(2);
    }

    Step step(Generator generator, Offer offer) {
        return generator.step(stepLength(), offer).get(0);
    }

    List<Step> steps(Generator generator, Offer offer) {
        return thrice(() -> step(generator, offer));
    }

    /** Each contender's steps. They take one at a time, so a machine that drifts does so for all of them. */
    static List<List<Step>> inTurns(List<Contender> contenders, int turns, Function<Contender, Step> step) {
        List<List<Step>> steps = new ArrayList<>();
        contenders.forEach(contender -> steps.add(new ArrayList<>()));
        for (int turn = 0; turn < turns; turn++) {
            for (int index = 0; index < contenders.size(); index++) {
                steps.get(index).add(step.apply(contenders.get(index)));
            }
        }
        return steps;
    }

    static <T> List<T> thrice(Supplier<T> measurement) {
        return Stream.generate(measurement).limit(REPEATS).toList();
    }

    static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
    }

    static void report(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }

    static String summary(List<Step> steps) {
        return String.format(
                Locale.ROOT,
                "p50 %.1f ms, p99 %.1f ms (CPU: server %.0f%%, generator %.0f%%)",
                median(steps, Step::p50),
                median(steps, Step::p99),
                median(steps, step -> step.cpu().server()) * 100,
                median(steps, step -> step.cpu().generator()) * 100);
    }
}
