package tilerace.bench.workloads;

import java.util.List;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Offer;
import tilerace.bench.load.Room;

/** One of the servers that take turns in a workload, with its rooms. */
record Contender(Generator generator, List<Room> rooms) {
    static Contender of(Generator generator, int rooms, int seats) {
        return new Contender(generator, generator.rooms(rooms, seats));
    }

    String name() {
        return generator.server().name();
    }

    Offer at(double movesPerSecond) {
        return new Offer(rooms, movesPerSecond);
    }
}
