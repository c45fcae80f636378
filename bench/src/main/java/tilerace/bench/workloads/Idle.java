package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.SEATS;
import static tilerace.bench.workloads.Plan.median;
import static tilerace.bench.workloads.Plan.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Room;
import tilerace.bench.servers.Tilerace;

/** Seated guests who do nothing: the heap that their connections hold, and how soon they can all come back at once. */
final class Idle {
    private static final int CONNECTIONS = 10_000;

    private record Cycle(double bytesEach, double seconds) {}

    private Idle() {}

    static void run(Plan plan) throws IOException {
        Tilerace server = plan.servers().tilerace();
        Generator generator = plan.drive(server);
        List<Room> rooms = generator.rooms(plan.sized(CONNECTIONS / SEATS), SEATS);
        cycle(plan, generator, server, rooms);
        List<Cycle> cycles = new ArrayList<>();
        while (cycles.size() < Plan.REPEATS) {
            cycles.add(cycle(plan, generator, server, rooms));
        }
        report(
                "idle: %.1f KB of heap a connection; all have a snapshot again in %.1f s",
                median(cycles, Cycle::bytesEach) / 1000, median(cycles, Cycle::seconds));
    }

    /** The rooms stay in memory throughout, so the difference in heap is the connections'. */
    private static Cycle cycle(Plan plan, Generator generator, Tilerace server, List<Room> rooms) throws IOException {
        rooms.forEach(Room::disconnect);
        rest(plan, generator);
        generator.takeTurn();
        long without = server.liveHeap();
        long startedAt = System.nanoTime();
        generator
                .loop()
                .awaitAll(rooms.stream()
                        .map(room -> room.connect(generator.loop()))
                        .toList());
        double seconds = (System.nanoTime() - startedAt) / 1e9;
        rest(plan, generator);
        double each = (double) (server.liveHeap() - without) / (rooms.size() * SEATS);
        System.err.printf("  %.0f B a connection, back in %.2f s%n", each, seconds);
        return new Cycle(each, seconds);
    }

    /** Long enough for the server to tidy up, and to send the news of who is online. */
    private static void rest(Plan plan, Generator generator) {
        generator.loop().runUntil(() -> false, plan.stepLength().dividedBy(4));
    }
}
