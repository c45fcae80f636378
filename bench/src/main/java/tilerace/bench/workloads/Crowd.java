package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.REPEATS;
import static tilerace.bench.workloads.Plan.SEATS;
import static tilerace.bench.workloads.Plan.median;
import static tilerace.bench.workloads.Plan.report;
import static tilerace.bench.workloads.Plan.summary;
import static tilerace.bench.workloads.Plan.thrice;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Offer;
import tilerace.bench.load.Step;

/** One full room before a crowd: with a tenth of it, with all of it, and then beside small rooms. */
final class Crowd {
    private static final int PLAYERS = 100;
    private static final int SPECTATORS = 5000;
    private static final int MOVES_PER_SECOND = 100;
    // Tilerace keeps up with the usual rate, so that says little about how much it could deliver.
    private static final int FASTER_MOVES_PER_SECOND = 150;
    private static final int SMALL_ROOMS = 200;

    private Crowd() {}

    static void run(Plan plan) throws IOException {
        Generator generator = plan.sharedAndWarm();
        Contender small = Contender.of(generator, plan.sized(SMALL_ROOMS), SEATS);
        Contender tilerace = Contender.of(generator, 1, PLAYERS);
        Offer big = tilerace.at(MOVES_PER_SECOND);

        grow(plan, tilerace, SPECTATORS / 10);
        double few = median(plan.steps(generator, big), Step::cpuMicrosPerDelivery);
        grow(plan, tilerace, SPECTATORS - SPECTATORS / 10);
        List<Step> full = besideBatchingRelay(plan, tilerace);
        double many = median(full, Step::cpuMicrosPerDelivery);
        report(
                "crowd: %.2f us of CPU a delivery, and %.2f with ten times the spectators: %.2fx",
                few, many, many / few);

        Offer beside = small.at(small.rooms().size() * SEATS);
        List<List<Step>> mixed = thrice(() -> generator.step(plan.stepLength(), beside, big));
        report("crowd: the small rooms beside it have %s", summary(column(mixed, 0)));
        report("crowd: the big room meanwhile has %s", summary(column(mixed, 1)));

        List<Step> faster = plan.steps(generator, tilerace.at(FASTER_MOVES_PER_SECOND));
        double most = median(faster, Step::deliveriesPerSecond);
        report(
                "crowd: at %d moves/s, Tilerace makes %,.0f deliveries/s and loses none, %s",
                FASTER_MOVES_PER_SECOND, most, summary(faster));

        if (plan.peers()) {
            generator.disconnect();
            double socketIo = socketIo(plan);
            report(
                    "crowd: Socket.IO makes %,.0f deliveries/s at most; Tilerace is %.2fx, and %.2fx at the faster rate",
                    socketIo, median(full, Step::deliveriesPerSecond) / socketIo, most / socketIo);
        }
    }

    /** Returns Tilerace's steps. */
    private static List<Step> besideBatchingRelay(Plan plan, Contender tilerace) throws IOException {
        List<Contender> contenders = new ArrayList<>(List.of(tilerace));
        if (plan.peers()) {
            contenders.add(Contender.of(plan.drive(plan.servers().batchingSocketIo()), 1, PLAYERS));
            grow(plan, contenders.get(1), SPECTATORS);
        }
        List<List<Step>> steps =
                Plan.inTurns(contenders, REPEATS, each -> plan.step(each.generator(), each.at(MOVES_PER_SECOND)));
        for (int index = 0; index < contenders.size(); index++) {
            report(
                    "crowd: %s makes %,.0f deliveries/s at %.2f us of CPU each and loses none, %s",
                    index == 0 ? "Tilerace" : "Socket.IO with batches",
                    median(steps.get(index), Step::deliveriesPerSecond),
                    median(steps.get(index), Step::cpuMicrosPerDelivery),
                    summary(steps.get(index)));
        }
        contenders.stream().skip(1).forEach(relay -> relay.generator().close());
        return steps.get(0);
    }

    /** The first step after the crowd has grown only warms the server. */
    private static void grow(Plan plan, Contender contender, int spectators) {
        contender.generator().addSpectators(contender.rooms().get(0), plan.sized(spectators));
        contender.generator().step(plan.shortStepLength().multipliedBy(2), contender.at(MOVES_PER_SECOND));
    }

    /** It falls ever further behind, and so can't take turns: it would never be done with one. */
    private static double socketIo(Plan plan) throws IOException {
        Generator generator = plan.drive(plan.servers().socketIo());
        Offer big = new Offer(generator.rooms(1, PLAYERS), MOVES_PER_SECOND);
        generator.addSpectators(big.rooms().get(0), plan.sized(SPECTATORS));
        generator.overload(plan.shortStepLength().multipliedBy(2), big);
        return median(thrice(() -> generator.overload(plan.stepLength(), big)), Step::deliveriesPerSecond);
    }

    private static List<Step> column(List<List<Step>> rows, int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }
}
