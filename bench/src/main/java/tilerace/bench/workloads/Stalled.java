package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.median;
import static tilerace.bench.workloads.Plan.report;
import static tilerace.bench.workloads.Plan.thrice;

import java.io.IOException;
import java.util.List;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Offer;
import tilerace.bench.load.Step;
import tilerace.bench.wire.Client;

/** Spectators who stop reading in a busy room: they must be dropped, and nobody else may notice. */
final class Stalled {
    private static final int HEALTHY = 100;
    private static final int STALLED = 50;
    // A trial must fill the kernel's buffers and the server's backlog, at a rate that one room takes with ease.
    private static final int MOVES_PER_SECOND = 300;
    private static final int STEPS_PER_TRIAL = 6;

    private record Trial(double longestMillis, long dropped) {}

    private Stalled() {}

    static void run(Plan plan) throws IOException {
        Generator generator = plan.sharedAndWarm();
        Offer offer = new Offer(generator.rooms(1, HEALTHY), MOVES_PER_SECOND);
        generator.step(plan.shortStepLength().multipliedBy(2), offer);
        List<Trial> trials = thrice(() -> trial(plan, generator, offer));
        report(
                "stalled: the longest wait of a healthy reader is %.0f ms; %.0f of %d are dropped",
                median(trials, Trial::longestMillis), median(trials, Trial::dropped), STALLED);
    }

    private static Trial trial(Plan plan, Generator generator, Offer offer) {
        List<Client> stalled = generator.addStalled(offer.rooms().get(0), STALLED);
        Step step = generator
                .step(plan.stepLength().multipliedBy(STEPS_PER_TRIAL), offer)
                .get(0);
        stalled.forEach(Client::resume);
        generator.loop().runUntil(() -> stalled.stream().allMatch(Client::dropped), plan.stepLength());
        long dropped = stalled.stream().filter(Client::dropped).count();
        stalled.forEach(Client::disconnect);
        System.err.printf("  %d dropped%n", dropped);
        return new Trial(step.longest(), dropped);
    }
}
