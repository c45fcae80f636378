package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.report;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Step;
import tilerace.bench.servers.Allocation;
import tilerace.bench.servers.Cores;
import tilerace.bench.servers.Server;
import tilerace.bench.servers.Servers;
import tilerace.bench.servers.Tilerace;

/** What a move costs in small rooms: at one rate for all servers, and then flat out. */
final class Cost {
    private static final int STEADY_TURNS = 12;
    private static final int FLAT_OUT_TURNS = 8;

    /** A server's totals so far. What it does between its turns is in them, so no work escapes by being put off. */
    private record Account(Duration cpu, @Nullable Allocation allocation) {}

    private Cost() {}

    static void run(Plan plan) throws IOException {
        Servers servers = plan.servers().with(plan.cost().jvm());
        report("cost: on %s", servers.jvm().describe());
        Server measured = servers.tilerace();
        List<Server> launched = new ArrayList<>();
        if (servers.hasBaseline()) {
            launched.add(servers.on(Cores.SECOND).baseline());
        }
        if (plan.peers()) {
            launched.add(servers.on(Cores.SECOND).socketIo());
        }
        List<Generator> rivals = launched.stream().map(plan::drive).toList();
        Contender tilerace = SmallRooms.many(plan, plan.drive(measured));
        if (rivals.isEmpty()) {
            compare(plan, List.of(tilerace));
        }
        for (Generator rival : rivals) {
            compare(plan, List.of(tilerace, SmallRooms.many(plan, rival)));
            rival.close();
        }
    }

    private static void compare(Plan plan, List<Contender> contenders) throws IOException {
        WarmUp.run(plan, contenders);

        int rate = plan.sized(plan.cost().movesPerSecond());
        Duration length = plan.shortStepLength();
        Function<Contender, Step> steady =
                each -> each.generator().step(length, each.at(rate)).get(0);
        // A server that has time to spare takes paths that the warm-up did not.
        Plan.inTurns(contenders, 1, steady);
        System.err.printf(
                "  Measuring from here. Tilerace is process %d.%n",
                contenders
                        .get(0)
                        .generator()
                        .server()
                        .programs()
                        .get(0)
                        .process()
                        .pid());
        measure(plan, String.format(Locale.ROOT, "at %,d moves/s", rate), contenders, STEADY_TURNS, steady);
        measure(
                plan,
                "flat out",
                contenders,
                FLAT_OUT_TURNS,
                each -> each.generator().saturate(each.rooms(), length));
    }

    private static void measure(
            Plan plan, String load, List<Contender> contenders, int turns, Function<Contender, Step> turn)
            throws IOException {
        List<Account> before = accounts(plan, contenders);
        List<List<Step>> steps = Plan.inTurns(contenders, plan.tiny() ? 1 : turns, turn);
        List<Account> after = accounts(plan, contenders);
        double[] micros = new double[contenders.size()];
        for (int index = 0; index < micros.length; index++) {
            long moves = steps.get(index).stream().mapToLong(Step::moves).sum();
            micros[index] =
                    after.get(index).cpu().minus(before.get(index).cpu()).toNanos() / 1e3 / moves;
            report(
                    "cost: %s, %s takes %.0f us of CPU a move (%.0f within its turns)%s, p99 %.1f ms",
                    load,
                    contenders.get(index).name(),
                    micros[index],
                    steps.get(index).stream()
                                    .mapToDouble(step -> step.cpuMicrosPerMove() * step.moves())
                                    .sum()
                            / moves,
                    allocated(before.get(index), after.get(index), moves),
                    p99(steps.get(index)));
        }
        for (int index = 1; index < micros.length; index++) {
            report(
                    "cost: %s, Tilerace makes %.2fx the moves of %s for a CPU-second",
                    load, micros[index] / micros[0], contenders.get(index).name());
        }
    }

    private static List<Account> accounts(Plan plan, List<Contender> contenders) throws IOException {
        plan.machine().awaitQuiet();
        List<Account> accounts = new ArrayList<>();
        for (Contender contender : contenders) {
            Server server = contender.generator().server();
            Allocation allocation = server instanceof Tilerace tilerace ? tilerace.allocation() : null;
            accounts.add(new Account(server.cpu(), allocation));
        }
        return accounts;
    }

    private static String allocated(Account before, Account after, long moves) {
        if (before.allocation() == null || after.allocation() == null) {
            return "";
        }
        double kilobytes = after.allocation().bytesSince(before.allocation()) / 1e3;
        return String.format(Locale.ROOT, ", allocates %.1f KB", kilobytes / moves);
    }

    private static double p99(List<Step> steps) {
        Histogram all = new Histogram(3);
        steps.forEach(step -> all.add(step.micros()));
        return all.getValueAtPercentile(99) / 1000.0;
    }
}
