package tilerace.store;

import java.util.List;
import tilerace.store.UnindexedCommits.Run;

/** Writes SQLite's index of commits by room some seconds late, so that one write of a room's page serves many moves. */
final class CommitIndexer {
    static final long DELAY_MILLIS = 10_000;
    private static final long LONGEST_PAUSE_MILLIS = 500;
    // Moves wait while a statement runs.
    private static final int ROWS_PER_STATEMENT = 1000;

    private final Database database;
    private final DamagedRooms damaged;
    private final UnindexedCommits unindexed;
    private long pausedUntil = Long.MIN_VALUE;
    private long progressDueAt = Long.MIN_VALUE;
    private long storedProgress;

    CommitIndexer(Database database, DamagedRooms damaged, UnindexedCommits unindexed) {
        this.database = database;
        this.damaged = damaged;
        this.unindexed = unindexed;
    }

    /** One statement's worth. {@code lastId} is that of the last commit that is known to be stored. */
    void indexDue(long now, long lastId) {
        if (now < pausedUntil) {
            return;
        }
        pausedUntil = now + pauseMillis();
        indexWaitingSince(now - DELAY_MILLIS, now);
        if (now >= progressDueAt) {
            progressDueAt = now + LONGEST_PAUSE_MILLIS;
            storeProgress(lastId);
        }
    }

    /**
     * Rooms that began together are due together, and indexing them at once would hold up their moves. A commit waits
     * half the delay on average, so this pace keeps up with new ones, and is quicker the more there are.
     */
    private long pauseMillis() {
        return Math.min(LONGEST_PAUSE_MILLIS, DELAY_MILLIS / 2 * ROWS_PER_STATEMENT / Math.max(1, unindexed.size()));
    }

    void indexAll(long now, long lastId) {
        int indexed;
        do {
            indexed = indexWaitingSince(Long.MAX_VALUE, now);
        } while (indexed > 0);
        storeProgress(lastId);
    }

    synchronized void indexRoom(String room) {
        while (unindexed.head(room) > 0) {
            index(List.of(unindexed.after(room, 0, ROWS_PER_STATEMENT)));
        }
    }

    /** Returns how many it indexed. A room whose entries meet a damaged page is still found through memory. */
    private synchronized int indexWaitingSince(long time, long now) {
        List<Run> runs = unindexed.waitingSince(time, ROWS_PER_STATEMENT);
        if (runs.isEmpty()) {
            return 0;
        }
        List<Run> failed =
                List.copyOf(damaged.skipping(runs, Run::room, this::index).keySet());
        failed.forEach(run -> unindexed.postpone(run.room(), now));
        return rowsIn(runs) - rowsIn(failed);
    }

    private void index(List<Run> runs) {
        String rows = Database.repeated(rowsIn(runs), "(?, ?, ?)");
        // After a restart or a failed statement, some may be there already.
        database.write("INSERT OR IGNORE INTO commit_index (room, position, id) VALUES " + rows, statement -> {
            int parameter = 0;
            for (Run run : runs) {
                for (int offset = 0; offset < run.ids().size(); offset++) {
                    statement.setString(++parameter, run.room());
                    statement.setLong(++parameter, run.firstPosition() + offset);
                    statement.setLong(++parameter, run.ids().get(offset));
                }
            }
            return statement.executeUpdate();
        });
        runs.forEach(unindexed::remove);
    }

    private void storeProgress(long lastId) {
        long progress = unindexed.lowestId().orElse(lastId + 1) - 1;
        if (progress > storedProgress) {
            database.write(sql ->
                    sql.sql("UPDATE index_progress SET id = ?").param(progress).update());
            storedProgress = progress;
        }
    }

    private static int rowsIn(List<Run> runs) {
        return runs.stream().mapToInt(run -> run.ids().size()).sum();
    }
}
