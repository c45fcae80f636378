package tilerace.admin;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.springframework.context.annotation.Conditional;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tilerace.room.live.RoomMaintenance;
import tilerace.room.live.RoomServices;
import tilerace.room.live.StorageFailure;
import tilerace.store.Database;

/** How busy the server is. Each node stores its own figures, so that any node can show those of all. It blocks. */
@Component
@Conditional(OperatorOptions.HasAdminKey.class)
public final class Usage {

    /** A room is in use for this long after its last stored visit. */
    static final Duration IN_USE = RoomMaintenance.VISIT_INTERVAL.multipliedBy(2);

    private static final long REPORT_MILLIS = 5000;
    private static final long NODE_GONE_MILLIS = 3 * REPORT_MILLIS;
    private static final long PERIOD_MILLIS = Duration.ofMinutes(15).toMillis();
    private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

    private final Database database;
    private final RoomServices services;
    private final String node = UUID.randomUUID().toString();

    /** Memory is the heap, in bytes. */
    public record Node(long people, long memoryUsed, long memoryLimit) {}

    /** The most at once, in the quarter of an hour from {@code at}. */
    public record Peak(long at, long people, long rooms) {}

    public record Report(
            long people, long rooms, long roomsLastDay, long roomsStored, List<Peak> lastDay, List<Node> nodes) {}

    Usage(Database database, RoomServices services) {
        this.database = database;
        this.services = services;
    }

    public Report report() {
        Peak now = sample();
        List<Peak> lastDay = database.read(sql -> sql.sql("SELECT at, people, rooms FROM usage_peaks ORDER BY at")
                .query((row, index) -> new Peak(row.getLong(1), row.getLong(2), row.getLong(3)))
                .list());
        return new Report(
                now.people(),
                now.rooms(),
                roomsVisitedWithin(DAY_MILLIS),
                roomsVisitedWithin(Long.MAX_VALUE),
                lastDay,
                nodes());
    }

    @Scheduled(fixedDelay = REPORT_MILLIS)
    void sampleRegularly() {
        try {
            sample();
        } catch (StorageFailure failure) {
            // The database has logged it, and the next sample comes soon.
        }
    }

    private Peak sample() {
        long now = services.clock().millis();
        storeOwnFigures(now);
        Peak current = new Peak(
                now - now % PERIOD_MILLIS,
                nodes().stream().mapToLong(Node::people).sum(),
                roomsVisitedWithin(IN_USE.toMillis()));
        database.update("""
                INSERT INTO usage_peaks (at, people, rooms) VALUES (?, ?, ?) ON CONFLICT (at) DO UPDATE SET
                    people = CASE WHEN excluded.people > usage_peaks.people THEN excluded.people ELSE usage_peaks.people END,
                    rooms = CASE WHEN excluded.rooms > usage_peaks.rooms THEN excluded.rooms ELSE usage_peaks.rooms END
                WHERE excluded.people > usage_peaks.people OR excluded.rooms > usage_peaks.rooms""", current.at(), current.people(), current.rooms());
        database.update("DELETE FROM usage_peaks WHERE abs(at - ?) >= ?", current.at(), DAY_MILLIS);
        return current;
    }

    private void storeOwnFigures(long now) {
        Runtime heap = Runtime.getRuntime();
        database.update(
                """
                INSERT INTO nodes (id, seen_at, people, memory_used, memory_limit) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, people = excluded.people, memory_used = excluded.memory_used""", node, now, services.presence().people(), heap.totalMemory() - heap.freeMemory(), heap.maxMemory());
        // An embedded database has one node, so any other row is from before a restart.
        database.update(
                "DELETE FROM nodes WHERE id <> ? AND abs(seen_at - ?) >= ?",
                node,
                now,
                database.shared() ? NODE_GONE_MILLIS : 0);
    }

    private List<Node> nodes() {
        return database.read(sql -> sql.sql("SELECT people, memory_used, memory_limit FROM nodes ORDER BY id")
                .query((row, index) -> new Node(row.getLong(1), row.getLong(2), row.getLong(3)))
                .list());
    }

    private long roomsVisitedWithin(long millis) {
        return database.read(sql -> sql.sql("SELECT count(*) FROM rooms WHERE visited_at > ?")
                .param(Math.max(0, services.clock().uptime() - millis))
                .query(Long.class)
                .single());
    }
}
