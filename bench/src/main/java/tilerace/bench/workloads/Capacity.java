package tilerace.bench.workloads;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tilerace.bench.load.Step;

/** The highest rate at which the median of three steps has a p99 within the limit. */
final class Capacity {
    // Flat out, the queues are always full, so the rate that holds is usually a little lower.
    private static final double FIRST_GUESS = 0.85;
    private static final double PROBE_STRIDE = 1.16;

    private final Plan plan;
    private final Contender contender;
    private Bracket bracket;
    private boolean probing = true;
    private List<Step> attempt = new ArrayList<>();
    private List<Step> held = List.of();
    private List<Step> failed = List.of();

    private Capacity(Plan plan, Contender contender) {
        this.plan = plan;
        this.contender = contender;
        Step flatOut = contender.generator().saturate(contender.rooms(), plan.shortStepLength());
        bracket = new Bracket(flatOut.movesPerSecond() * FIRST_GUESS, PROBE_STRIDE);
    }

    /** Searches for all at once, a step each in turn. Short steps find where to begin, and only full ones count. */
    static List<Capacity> of(Plan plan, List<Contender> contenders) {
        List<Capacity> searches =
                contenders.stream().map(each -> new Capacity(plan, each)).toList();
        if (plan.tiny()) {
            searches.forEach(Capacity::tryOnce);
            return searches;
        }
        while (searches.stream().anyMatch(search -> search.probing)) {
            searches.stream().filter(search -> search.probing).forEach(Capacity::probe);
        }
        while (searches.stream().anyMatch(search -> !search.bracket.closed())) {
            searches.stream().filter(search -> !search.bracket.closed()).forEach(Capacity::step);
        }
        return searches;
    }

    /** Each figure, and how the first compares with the others. */
    static void report(String workload, List<Capacity> all) {
        all.forEach(each -> Plan.report("%s: %s takes %s", workload, each.contender.name(), each.describe()));
        Capacity first = all.get(0);
        for (Capacity rival : all.subList(1, all.size())) {
            double ratio = first.movesPerSecond() / rival.movesPerSecond();
            Plan.report("%s: %s is %.2fx %s", workload, first.contender.name(), ratio, rival.contender.name());
        }
    }

    double movesPerSecond() {
        return bracket.highestHeld();
    }

    List<Step> steps() {
        return held;
    }

    String describe() {
        boolean generatorsFault = failed.stream().anyMatch(step -> !step.withinLimit() && step.generatorStrained());
        return String.format(
                Locale.ROOT,
                "%,.0f moves/s, %s%s",
                movesPerSecond(),
                Plan.summary(held),
                generatorsFault ? ". THE GENERATOR WAS THE LIMIT, so the server may take more" : "");
    }

    private void tryOnce() {
        held = List.of(contender.generator().trial(plan.stepLength(), contender.at(bracket.rate())));
        bracket.record(true);
    }

    private void probe() {
        Step step = contender.generator().trial(plan.shortStepLength(), contender.at(bracket.rate()));
        bracket.record(step.withinLimit());
        if (bracket.closed()) {
            bracket = Bracket.near(bracket.highestHeld());
            probing = false;
        }
    }

    /** When two steps agree, a third could not move their median across the limit. */
    private void step() {
        attempt.add(contender.generator().trial(plan.stepLength(), contender.at(bracket.rate())));
        long within = attempt.stream().filter(Step::withinLimit).count();
        boolean holds = within > Plan.REPEATS / 2;
        if (holds) {
            held = attempt;
        } else if (attempt.size() - within > Plan.REPEATS / 2) {
            failed = attempt;
        } else {
            return;
        }
        bracket.record(holds);
        attempt = new ArrayList<>();
    }
}
