package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.median;
import static tilerace.bench.workloads.Plan.report;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToDoubleFunction;
import tilerace.bench.servers.Jvm;
import tilerace.bench.servers.Servers;
import tilerace.bench.servers.Tilerace;

/**
 * The time until a server answers its health check, and its memory afterwards: the jar with no flags, the Docker
 * image's recipe, and the baseline. Each starts once on an empty folder, and then restarts on it, in turns.
 */
final class Start {
    private static final int FIRST_JAVA_WITH_AOT_CACHE = 25;

    private interface Launcher {
        Tilerace launch(Path data) throws IOException;
    }

    private record Run(double readySeconds, double firstRoomSeconds, double megabytes) {}

    private record Entrant(String name, Launcher launcher, Path data, List<Run> runs) {
        double first() {
            return runs.get(0).readySeconds();
        }

        double restarts(ToDoubleFunction<Run> figure) {
            return median(runs.subList(1, runs.size()), figure);
        }
    }

    private Start() {}

    static void run(Plan plan) throws IOException {
        List<Entrant> entrants = entrants(plan);
        for (int turn = 0; turn <= (plan.tiny() ? 1 : Plan.REPEATS); turn++) {
            for (Entrant entrant : entrants) {
                entrant.runs().add(start(entrant, turn == 0 ? Duration.ZERO : plan.shortStepLength()));
            }
        }
        entrants.forEach(entrant -> print(entrant, entrants.get(0)));
    }

    /** The first is the one that the others are compared with. */
    private static List<Entrant> entrants(Plan plan) throws IOException {
        Servers tuned = plan.servers();
        Servers plain = tuned.with(Jvm.plain(plan.cost().jvm().home()));
        String java = ", " + plain.jvm().describe();
        List<Entrant> entrants = new ArrayList<>();
        if (plain.hasBaseline()) {
            entrants.add(new Entrant("the baseline" + java, plain::baseline, plain.newFolder(), new ArrayList<>()));
        }
        entrants.add(new Entrant("the jar" + java, plain::tilerace, plain.newFolder(), new ArrayList<>()));
        if (tuned.jvm().feature() >= FIRST_JAVA_WITH_AOT_CACHE) {
            Path arguments = tuned.installAsImage();
            entrants.add(new Entrant(
                    "the image's recipe", data -> tuned.image(arguments, data), tuned.newFolder(), new ArrayList<>()));
        } else {
            report("start: the image's recipe is left out, since it needs Java 25 as --tuned-jdk");
        }
        return entrants;
    }

    private static Run start(Entrant entrant, Duration rest) throws IOException {
        long launchedAt = System.nanoTime();
        try (Tilerace server = entrant.launcher().launch(entrant.data())) {
            server.awaitReady();
            long readyAt = System.nanoTime();
            server.newRoom(server.newGuest());
            long roomAt = System.nanoTime();
            LockSupport.parkNanos(rest.toNanos());
            Run run = new Run(
                    (readyAt - launchedAt) / 1e9,
                    (roomAt - readyAt) / 1e9,
                    server.programs().get(0).residentBytes() / 1e6);
            System.err.printf("  %-9s ready in %.1f s, %.0f MB%n", server.name(), run.readySeconds(), run.megabytes());
            return run;
        }
    }

    private static void print(Entrant entrant, Entrant reference) {
        double ready = entrant.restarts(Run::readySeconds);
        double megabytes = entrant.restarts(Run::megabytes);
        report(
                "start: %s: ready in %.1f s (%.2fx), or %.1f s on an empty folder (%.2fx); a room %.1f s later; %.0f MB resident (%.2fx)",
                entrant.name(),
                ready,
                ready / reference.restarts(Run::readySeconds),
                entrant.first(),
                entrant.first() / reference.first(),
                entrant.restarts(Run::firstRoomSeconds),
                megabytes,
                megabytes / reference.restarts(Run::megabytes));
    }
}
