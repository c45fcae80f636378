package tilerace.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import tilerace.room.Commit;
import tilerace.room.live.DamagedData;
import tilerace.room.live.StorageFailure;

/** Appends commits in groups: all that arrive while the disk is busy share the next statement, and so one sync. */
final class Committer implements AutoCloseable {
    private static final int LARGEST_GROUP = 256;
    // A fast disk would take many small groups, each with a sync's cost in CPU. So a busy server lets the next one
    // gather, a millisecond for each commit in the last, and a quiet one never waits.
    private static final int BUSY_GROUP = 3;
    private static final long MOST_GATHER_MILLIS = 10;
    private static final Append STOP = Append.of("", List.of());

    private final Database database;
    private final CommitTable table;
    private final DamagedRooms damaged;
    private final Executor completions;
    private final StorageMeter meter;
    // A room waits for its append before it makes another, so this holds at most one for each room in memory.
    private final BlockingQueue<Append> queue = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::run, "committer");
    private boolean closed;

    /** What follows a commit, such as its broadcast, runs on {@code completions} while the next group is written. */
    Committer(Database database, CommitTable table, DamagedRooms damaged, Executor completions, StorageMeter meter) {
        this.damaged = damaged;
        this.meter = meter;
        this.database = database;
        this.table = table;
        this.completions = completions;
        thread.setDaemon(true);
        thread.start();
    }

    CompletableFuture<Boolean> append(String room, List<Commit> commits) {
        Append append = Append.of(room, commits);
        synchronized (this) {
            if (closed) {
                return CompletableFuture.failedFuture(new StorageFailure("The server is stopping", null));
            }
            queue.add(append);
        }
        return append.stored();
    }

    private void run() {
        try {
            for (Append first = queue.take(); !STOP.equals(first); first = queue.take()) {
                List<Append> group = groupFrom(first);
                int rows = Append.rowsIn(group);
                commit(group);
                if (rows >= BUSY_GROUP && queue.size() < LARGEST_GROUP) {
                    Thread.sleep(Math.min(rows, MOST_GATHER_MILLIS));
                }
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }

    /** What is waiting, with one append for each room at most. */
    private List<Append> groupFrom(Append first) {
        List<Append> group = new ArrayList<>(List.of(first));
        Set<String> rooms = new HashSet<>(List.of(first.room()));
        for (int rows = first.rows().size(); rows < LARGEST_GROUP; ) {
            Append next = queue.peek();
            if (next == null || next.equals(STOP) || !rooms.add(next.room())) {
                break;
            }
            group.add(queue.remove());
            rows += next.rows().size();
        }
        return group;
    }

    private void commit(List<Append> group) {
        try {
            Set<String> stored = new HashSet<>();
            Map<Append, DamagedData> failed =
                    damaged.skipping(group, Append::room, some -> stored.addAll(insert(some)));
            completions.execute(() -> {
                failed.forEach((append, damage) -> append.stored().completeExceptionally(damage));
                group.forEach(append -> complete(append, stored.contains(append.room())));
            });
        } catch (RuntimeException failure) {
            // Those that waited behind a failing write would each wait as long again.
            queue.removeIf(waiting -> !waiting.equals(STOP) && group.add(waiting));
            completions.execute(() -> group.forEach(append -> append.stored().completeExceptionally(failure)));
        }
    }

    private void complete(Append append, boolean stored) {
        if (stored) {
            append.rows()
                    .forEach(row ->
                            meter.stored(append.room(), row.sender(), row.body().length()));
        }
        append.stored().complete(stored);
    }

    private Collection<String> insert(List<Append> group) {
        List<JdbcMemberships.Row> members = new ArrayList<>();
        group.forEach(append -> members.addAll(append.members()));
        if (!members.isEmpty()) {
            database.write(sql -> JdbcMemberships.insert(sql, members));
        }
        return table.insert(group);
    }

    /** Lets the commits that are waiting finish. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            queue.add(STOP);
        }
        try {
            thread.join();
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
    }
}
