package tilerace.room.live;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import tilerace.room.Commit;
import tilerace.room.Room;

/** The journal of one room, in memory. A test can hold its appends back, and make it fail. */
public final class MemoryJournal implements Journal {
    private final List<Commit> commits = new ArrayList<>();
    private final Queue<Runnable> heldAppends = new ArrayDeque<>();
    private Room snapshot;
    private long visitedAt;
    private int reads;
    private boolean shared;
    private boolean holding;
    private boolean failing;
    private boolean losingAnswer;
    private boolean failingOnce;

    public List<Commit> commits() {
        return List.copyOf(commits);
    }

    public int reads() {
        return reads;
    }

    public void share() {
        shared = true;
    }

    /** From now on each append waits for {@link #finishAppend}, as behind a slow disk. */
    public void holdAppends() {
        holding = true;
    }

    public void finishAppend() {
        heldAppends.remove().run();
    }

    int heldAppends() {
        return heldAppends.size();
    }

    void setFailing(boolean failing) {
        this.failing = failing;
    }

    void failNextAppend() {
        failingOnce = true;
    }

    void storeFromElsewhere(Commit commit) {
        commits.add(commit);
    }

    /** The next append is stored, but reports a failure, as when a connection breaks during a commit. */
    void loseNextAnswer() {
        losingAnswer = true;
    }

    @Override
    public boolean create(Room room, long uptime) {
        snapshot = room;
        visitedAt = uptime;
        return true;
    }

    @Override
    public CompletableFuture<Boolean> append(String code, List<Commit> appended) {
        return CompletableFuture.supplyAsync(() -> store(appended), holding ? heldAppends::add : Runnable::run);
    }

    private boolean store(List<Commit> appended) {
        requireWorking();
        if (failingOnce) {
            failingOnce = false;
            throw new StorageFailure("The test failed an append", null);
        }
        boolean free = appended.get(0).position() == commits.size() + 1;
        if (free) {
            commits.addAll(appended);
        }
        if (losingAnswer) {
            losingAnswer = false;
            throw new StorageFailure("The answer was lost", null);
        }
        return free;
    }

    @Override
    public Optional<Room> snapshot(String code) {
        requireWorking();
        return Optional.ofNullable(snapshot).filter(room -> room.code().equals(code));
    }

    @Override
    public List<Commit> after(String code, long position, int limit) {
        requireWorking();
        reads++;
        return commits.stream().skip(position).limit(limit).toList();
    }

    @Override
    public void keep(List<Room> rooms) {
        rooms.forEach(room -> snapshot = room);
    }

    @Override
    public void visited(List<Room> rooms, long uptime) {
        requireWorking();
        if (!rooms.isEmpty()) {
            visitedAt = uptime;
        }
    }

    @Override
    public boolean shared() {
        return shared;
    }

    @Override
    public OptionalLong startOf(String code, int round) {
        return commits().stream()
                .filter(commit -> commit.changes().stream()
                        .anyMatch(change ->
                                change.cause().startsRound() && change.round().number() == round))
                .mapToLong(Commit::position)
                .findFirst();
    }

    @Override
    public Map<String, Long> heads(Collection<String> codes) {
        return Map.of();
    }

    @Override
    public boolean delete(String code) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<String> listed(long since, int limit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<String> expire(long before, long clubsBefore) {
        requireWorking();
        if (snapshot == null || visitedAt >= before) {
            return List.of();
        }
        String code = snapshot.code();
        snapshot = null;
        return List.of(code);
    }

    private void requireWorking() {
        if (failing) {
            throw new StorageFailure("The test broke the journal", null);
        }
    }
}
