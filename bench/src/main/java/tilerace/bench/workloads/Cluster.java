package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.SEATS;
import static tilerace.bench.workloads.Plan.report;
import static tilerace.bench.workloads.Plan.summary;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Offer;
import tilerace.bench.servers.Program;

/** Two nodes on PostgreSQL and Redis. Every room has two players on each node, and the way between them is timed. */
final class Cluster {
    private static final int ROOMS = 500;
    private static final int QUIET_ROOMS = 100;

    private Cluster() {}

    static void run(Plan plan) throws IOException {
        Generator generator = plan.drive(plan.servers().cluster());
        Contender cluster = Contender.of(generator, plan.sized(ROOMS), SEATS);
        WarmUp.run(plan, List.of(cluster));
        Capacity most = Capacity.of(plan, List.of(cluster)).get(0);
        report("cluster: two nodes take %s", most.describe());
        reportCosts(plan, generator, cluster.at(most.movesPerSecond()));
        Offer quiet = new Offer(cluster.rooms().subList(0, plan.sized(QUIET_ROOMS)), QUIET_ROOMS * SEATS);
        report("cluster: at %.0f moves/s, %s", quiet.movesPerSecond(), summary(plan.steps(generator, quiet)));
    }

    /** On machines of their own, the program with the highest cost that can't be multiplied sets the ceiling. */
    private static void reportCosts(Plan plan, Generator generator, Offer offer) {
        List<Program> programs = generator.server().programs();
        List<Duration> before = programs.stream().map(Program::cpu).toList();
        long moves = plan.step(generator, offer).moves();
        for (int index = 0; index < programs.size(); index++) {
            Program program = programs.get(index);
            double micros = program.cpu().minus(before.get(index)).toNanos() / 1e3;
            report("cluster: %s uses %.0f us of CPU a move", program.name(), micros / moves);
        }
    }
}
