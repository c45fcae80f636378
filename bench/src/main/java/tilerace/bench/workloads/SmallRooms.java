package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.REPEATS;
import static tilerace.bench.workloads.Plan.SEATS;
import static tilerace.bench.workloads.Plan.median;
import static tilerace.bench.workloads.Plan.report;
import static tilerace.bench.workloads.Plan.summary;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Offer;
import tilerace.bench.load.Room;
import tilerace.bench.load.Step;
import tilerace.bench.servers.Cores;
import tilerace.bench.servers.Server;
import tilerace.bench.servers.Servers;

/** Rooms of four on one node. */
final class SmallRooms {
    private static final int MANY = 2000;
    private static final int FEW = 100;
    private static final int STEADY_MOVES_PER_SECOND = 3000;
    // A board grows with each step of a try, and ten seconds at a low rate cover only part of one.
    private static final double SIZE_TOLERANCE = 0.15;

    private SmallRooms() {}

    /** Only two servers have these at a time: a third's sockets would pass a common limit of 20,000 open files. */
    static Contender many(Plan plan, Generator generator) {
        return Contender.of(generator, plan.sized(MANY), SEATS);
    }

    static void capacity(Plan plan) throws IOException {
        List<Server> peers =
                plan.peers() ? List.of(plan.servers().on(Cores.SECOND).socketIo()) : List.of();
        capacity(plan, "rooms", plan.shared(), peers);
    }

    static void withRateLimits(Plan plan) throws IOException {
        Server limited = plan.servers().rateLimited();
        List<Server> peers =
                plan.peers() ? List.of(plan.servers().on(Cores.SECOND).spring()) : List.of();
        capacity(plan, "limits", plan.drive(limited), peers);
    }

    private static void capacity(Plan plan, String workload, Generator tilerace, List<Server> peers) {
        List<Generator> generators = new ArrayList<>(List.of(tilerace));
        peers.forEach(peer -> generators.add(plan.drive(peer)));
        List<Contender> contenders =
                generators.stream().map(generator -> many(plan, generator)).toList();
        WarmUp.run(plan, contenders);
        List<Capacity> most = Capacity.of(plan, contenders);
        Capacity.report(workload, most);
        for (Capacity each : most) {
            double size = median(each.steps(), Step::eventBytes);
            if (!plan.tiny() && Math.abs(size / Servers.EVENT_BYTES - 1) > SIZE_TOLERANCE) {
                throw new IllegalStateException("Events now have " + size + " bytes, so change Servers.EVENT_BYTES");
            }
        }
    }

    static void latency(Plan plan) throws IOException {
        List<Contender> contenders = new ArrayList<>();
        contenders.add(Contender.of(plan.sharedAndWarm(), plan.sized(FEW), SEATS));
        if (plan.peers()) {
            contenders.add(Contender.of(plan.drive(plan.servers().socketIo()), plan.sized(FEW), SEATS));
        }
        WarmUp.run(plan, contenders);
        List<List<Step>> steps =
                Plan.inTurns(contenders, REPEATS, each -> plan.step(each.generator(), each.at(FEW * SEATS)));
        for (int index = 0; index < contenders.size(); index++) {
            report("latency: %s %s", contenders.get(index).name(), summary(steps.get(index)));
        }
    }

    /** The same moves a second, over ten times the rooms. */
    static void growth(Plan plan) throws IOException {
        Generator generator = plan.sharedAndWarm();
        List<Room> rooms = new ArrayList<>(generator.rooms(plan.sized(MANY / 10), SEATS));
        double few = cost(plan, generator, rooms);
        rooms.addAll(generator.rooms(rooms.size() * 9, SEATS));
        double many = cost(plan, generator, rooms);
        report("growth: %.1f us of CPU a delivery, and %.1f with ten times the rooms: %.2fx", few, many, many / few);
    }

    private static double cost(Plan plan, Generator generator, List<Room> rooms) {
        WarmUp.run(plan, List.of(new Contender(generator, rooms)));
        Offer offer = new Offer(rooms, plan.sized(STEADY_MOVES_PER_SECOND));
        return median(plan.steps(generator, offer), Step::cpuMicrosPerDelivery);
    }
}
