package tilerace.room.live;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.text.ErrorCode;

/** This node's copy of a room. It moves only by commits that are in the journal. Use it from the room's mailbox. */
final class Replica {

    private final String code;
    private final RoomServices services;
    private final List<RoomListener> listeners;
    private final RoomMemory.Account memory;
    private volatile @Nullable Room room;
    // Set while an append's outcome is unknown: only the journal can say whether it happened.
    private boolean appendUncertain;
    private volatile boolean gone;

    Replica(String code, RoomServices services, List<RoomListener> listeners) {
        this.code = code;
        this.services = services;
        this.listeners = listeners;
        this.memory = services.memory().new Account();
    }

    RoomMemory.Account memory() {
        return memory;
    }

    /** Safe from any thread. */
    Optional<Room> loaded() {
        return Optional.ofNullable(room);
    }

    /** Whether it has found that another node deleted the room. */
    boolean gone() {
        return gone;
    }

    Room room() {
        return requireNonNull(room);
    }

    /** Loads the room, or finds out whether a failed append was stored. */
    CompletableFuture<Void> ready() {
        return room == null || appendUncertain ? refresh() : completedFuture(null);
    }

    CompletableFuture<Void> refresh() {
        return CompletableFuture.runAsync(room == null ? this::load : this::catchUp, services.readers());
    }

    private void load() {
        services.memory().requireSpace();
        room = services.journal()
                .caughtUp(services.journal().snapshot(code).orElseThrow(ErrorCode.NO_SUCH_ROOM::refusal));
        memory.weigh(room);
        Listeners.tell(listeners, code, listener -> listener.loaded(room()));
    }

    private void catchUp() {
        Journal journal = services.journal();
        long known = room().position();
        journal.forEachAfter(code, known, this::apply);
        // A deleted room has no news either.
        if (room().position() == known
                && journal.shared()
                && journal.heads(List.of(code)).containsValue(Journal.GONE)) {
            gone = true;
            throw ErrorCode.NO_SUCH_ROOM.refusal();
        }
        appendUncertain = false;
    }

    /** Completes with false if another node was first; the copy has then caught up, and the caller decides again. */
    CompletableFuture<Boolean> append(List<Commit> commits) {
        appendUncertain = true;
        return services.journal().append(code, commits).thenCompose(stored -> {
            if (!stored) {
                return refresh().thenApply(current -> false);
            }
            appendUncertain = false;
            for (Commit commit : commits) {
                apply(commit);
                Listeners.tell(listeners, code, listener -> listener.committed(code, commit));
            }
            return completedFuture(true);
        });
    }

    /** Takes a commit that another node has stored. */
    CompletableFuture<Void> follow(Commit commit) {
        if (commit.position() == room().position() + 1) {
            apply(commit);
        }
        return reach(commit.position());
    }

    CompletableFuture<Void> reach(long position) {
        return position > room().position() ? refresh() : completedFuture(null);
    }

    private void apply(Commit commit) {
        List<Room> states = new ArrayList<>(List.of(room()));
        commit.changes()
                .forEach(change -> states.add(states.get(states.size() - 1).apply(change)));

        room = states.get(states.size() - 1).past(commit);
        memory.follow(room, commit);
        for (int index = 0; index < commit.changes().size(); index++) {
            Room before = states.get(index);
            Change change = commit.changes().get(index);
            Room after = states.get(index + 1);
            Listeners.tell(listeners, code, listener -> listener.changed(before, change, after));
        }
    }
}
