package tilerace.bench.load;

import java.time.Duration;
import java.util.List;

/** Evenly spaced moves that go round some rooms, and round the players of each. */
final class Flow {
    final Tally tally = new Tally();

    private final List<Room> rooms;
    private final double nanosApart;

    Flow(Offer offer) {
        rooms = offer.rooms();
        nanosApart = 1e9 / offer.movesPerSecond();
        rooms.forEach(room -> room.countIn(tally));
    }

    /** A move that the generator sends late is still timed from when it was due. */
    void sendDue(long startedAt, long now) {
        for (long dueAt; (dueAt = startedAt + (long) (tally.moves * nanosApart)) < now; ) {
            tally.lateMicros.recordValue((now - dueAt) / 1000);
            send(dueAt);
        }
    }

    void send(long dueAt) {
        rooms.get((int) (tally.moves % rooms.size())).move(dueAt);
    }

    /** Whether so many were late that the p99 of a whole step would be over the limit, however the rest went. */
    boolean pastSaving(Duration length) {
        return tally.overLimit > length.toNanos() / nanosApart * rooms.get(0).audience() / 100;
    }

    double secondsBehind() {
        return tally.unanswered() * nanosApart / 1e9;
    }
}
