package tilerace.bench.workloads;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import tilerace.bench.load.Generator;
import tilerace.bench.servers.Cores;
import tilerace.bench.servers.Server;

/** One room of a hundred players, whose moves must all go through one journal in order. */
final class FullRoom {
    private static final int PLAYERS = 100;

    private FullRoom() {}

    static void run(Plan plan) throws IOException {
        List<Server> baselines = plan.servers().hasBaseline()
                ? List.of(plan.servers().on(Cores.SECOND).baseline())
                : List.of();
        List<Generator> generators = new ArrayList<>(List.of(plan.sharedAndWarm()));
        for (Server baseline : baselines) {
            Generator generator = plan.drive(baseline);
            plan.warmWithSmallRooms(generator);
            generators.add(generator);
        }
        List<Contender> contenders =
                generators.stream().map(each -> Contender.of(each, 1, PLAYERS)).toList();
        WarmUp.run(plan, contenders);
        Capacity.report("hundred", Capacity.of(plan, contenders));
    }
}
