package tilerace.bench.workloads;

import java.util.ArrayList;
import java.util.List;
import tilerace.bench.load.Step;

/** Runs servers flat out, in turns, until their compilers have next to nothing left to do. */
final class WarmUp {
    private static final double SETTLED_COMPILER_SHARE = 0.05;
    // Node's compiler can't be watched, so this is also all that a relay on Node gets.
    private static final int SETTLED_TURNS = 2;
    private static final int MOST_TURNS = 25;

    private final Contender contender;
    private int settledTurns;

    private WarmUp(Contender contender) {
        this.contender = contender;
    }

    static void run(Plan plan, List<Contender> contenders) {
        List<WarmUp> cold = new ArrayList<>(contenders.stream().map(WarmUp::new).toList());
        for (int turn = 0; turn < MOST_TURNS && !cold.isEmpty(); turn++) {
            cold.forEach(each -> each.takeTurn(plan));
            cold.removeIf(each -> plan.tiny() || each.settledTurns >= SETTLED_TURNS);
        }
        cold.forEach(each -> System.err.printf("  %-9s is still compiling%n", each.contender.name()));
    }

    private void takeTurn(Plan plan) {
        Step step = contender.generator().warm(contender.rooms(), plan.shortStepLength());
        settledTurns = step.cpu().compiler() <= SETTLED_COMPILER_SHARE ? settledTurns + 1 : 0;
    }
}
