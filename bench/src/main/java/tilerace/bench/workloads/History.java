package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.SEATS;
import static tilerace.bench.workloads.Plan.median;
import static tilerace.bench.workloads.Plan.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Room;
import tilerace.bench.servers.Cores;
import tilerace.bench.servers.Tilerace;

/** Starting, and loading a room, with a journal and with one ten times as long. */
final class History {
    private static final int ROOMS = 50;
    private static final int MOVES_PER_ROOM = 1000;

    private record Journal(Path data, List<Room> rooms) {}

    private record Restart(double startSeconds, double loadMillis) {}

    private History() {}

    static void run(Plan plan) throws IOException {
        Path shortData = plan.servers().newFolder();
        Path longData = plan.servers().newFolder();
        Tilerace first = plan.servers().tilerace(shortData);
        Tilerace second = plan.servers().on(Cores.SECOND).tilerace(longData);
        Journal shorter = new Journal(shortData, fill(plan, plan.drive(first), MOVES_PER_ROOM));
        Journal longer = new Journal(longData, fill(plan, plan.drive(second), MOVES_PER_ROOM * 10));

        List<Restart> little = new ArrayList<>();
        List<Restart> much = new ArrayList<>();
        while (much.size() < Plan.REPEATS) {
            little.add(restart(plan, shorter));
            much.add(restart(plan, longer));
        }
        compare("a start takes %.1f s", median(little, Restart::startSeconds), median(much, Restart::startSeconds));
        compare("a room loads in %.1f ms", median(little, Restart::loadMillis), median(much, Restart::loadMillis));
    }

    private static void compare(String figure, double little, double much) {
        report("history: " + figure + ", and %.1f with ten times the moves: %.2fx", little, much, much / little);
    }

    private static List<Room> fill(Plan plan, Generator generator, int movesPerRoom) {
        try (generator) {
            List<Room> rooms = generator.rooms(ROOMS, SEATS);
            generator.fill(rooms, (long) ROOMS * plan.sized(movesPerRoom));
            // Stopping at once would leave a tail after each room's snapshot that depends on the speed of the filling.
            generator.loop().runUntil(() -> false, plan.stepLength().dividedBy(4));
            return rooms;
        }
    }

    private static Restart restart(Plan plan, Journal journal) throws IOException {
        long launchedAt = System.nanoTime();
        try (Tilerace server = plan.servers().tilerace(journal.data())) {
            server.awaitReady();
            double seconds = (System.nanoTime() - launchedAt) / 1e9;
            List<Double> loads = new ArrayList<>();
            for (Room room : journal.rooms()) {
                long askedAt = System.nanoTime();
                server.visit(room.code());
                loads.add((System.nanoTime() - askedAt) / 1e6);
            }
            return new Restart(seconds, median(loads, millis -> millis));
        }
    }
}
