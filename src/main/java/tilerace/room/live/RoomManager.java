package tilerace.room.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.rules.Command;
import tilerace.text.ErrorCode;

/**
 * Runs every command of players, bots and clocks, one at a time for each room. No thread
 * belongs to a room, and no caller's thread waits for the disk. Futures fail with a {@link Refusal} or a
 * {@link StorageFailure}.
 */
public final class RoomManager {
    private final RoomServices services;
    private final Map<String, LiveRoom> rooms = new ConcurrentHashMap<>();
    private final List<RoomListener> listeners = new CopyOnWriteArrayList<>();
    private final SharedReads visits = new SharedReads();
    private final Set<LiveRoom> presenceQueued = ConcurrentHashMap.newKeySet();
    private volatile int mostRooms = Integer.MAX_VALUE;

    public RoomManager(RoomServices services) {
        this.services = services;
    }

    public void listen(RoomListener listener) {
        listeners.add(listener);
    }

    public CompletableFuture<Room> create(String host, Map<String, @Nullable Object> settings) {
        return CompletableFuture.supplyAsync(
                () -> {
                    services.memory().requireSpace();
                    Room room;
                    do {
                        room = services.context()
                                .open(host, settings, services.clock().now());
                    } while (!services.journal().create(room, services.clock().uptime()));
                    return room;
                },
                services.readers());
    }

    /** Runs a guest's command once, however often it is sent, and completes with its last event when that is stored. */
    public CompletableFuture<Long> submit(String code, String guest, String commandId, Command command) {
        return run(
                code, true, new SentCommand(guest, commandId, services.memory().guarding(command)));
    }

    /** The same for a bot or the server itself, whose commands don't count as a visit. */
    public CompletableFuture<Long> submitWithoutVisit(String code, String sender, String commandId, Command command) {
        return run(code, false, new SentCommand(sender, commandId, command));
    }

    /** For an HTTP request, which has no id to resend: runs the command for the room's owner, and blocks until it is stored. */
    public void runAsOwner(Room room, Command command) {
        submit(room.code(), room.state().owner(), UUID.randomUUID().toString(), command)
                .join();
    }

    private CompletableFuture<Long> run(String code, boolean visit, SentCommand sent) {
        return enter(code, visit, sent, room -> room.run(sent));
    }

    /** Reads the current room and counts as a visit, which keeps it. No change comes while the reader runs. */
    public <T> CompletableFuture<T> readAsVisit(String code, Function<Room, T> reader) {
        return visits.read(code, reader, task -> enter(code, true, null, task));
    }

    /** A room as this node last knew it, without a place in its queue, so that a crowd's asking delays no move. */
    public CompletableFuture<Room> lastKnown(String code) {
        return Optional.ofNullable(rooms.get(code))
                .flatMap(room -> room.replica().loaded())
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> readWithoutVisit(code));
    }

    /** Reads the current room without counting as a visit, so it may still expire. */
    public CompletableFuture<Room> readWithoutVisit(String code) {
        return enter(code, false, null, LiveRoom::current);
    }

    /** Deletes a room, even one that is damaged, once the commands before this have run. Its subscribers are told. */
    public CompletableFuture<Void> delete(String code) {
        LiveRoom room = rooms.computeIfAbsent(code, key -> new LiveRoom(code, services, listeners));
        return room.inOrder(() -> room.retired()
                ? delete(code)
                : CompletableFuture.runAsync(
                                () -> {
                                    if (!services.journal().delete(code)) {
                                        throw ErrorCode.NO_SUCH_ROOM.refusal();
                                    }
                                },
                                services.readers())
                        .whenComplete((done, failure) -> {
                            if (room.replica().loaded().isEmpty()) {
                                retire(code, room);
                            } else if (failure == null) {
                                drop(code, room);
                            }
                        }));
    }

    /** Tells a room that {@link Presence} has changed, which may start the wait for its host or a club's day. */
    public void presenceChanged(String code) {
        LiveRoom room = rooms.get(code);
        // One look serves all who come or go before it.
        if (room == null || !presenceQueued.add(room)) {
            return;
        }
        room.inOrder(() -> {
            presenceQueued.remove(room);
            if (room.retired() || room.replica().loaded().isEmpty()) {
                return completedFuture(null);
            }
            Listeners.tell(
                    listeners,
                    code,
                    listener -> listener.presenceChanged(room.replica().room()));
            return room.meetDeadlines();
        });
    }

    public void react(String code, String emoji, boolean here) {
        Listeners.tell(listeners, code, listener -> listener.reacted(code, emoji, here));
    }

    /** Takes a commit from another node. */
    public void follow(String code, Commit commit) {
        ifLive(code, room -> room.replica().follow(commit));
    }

    /** Reads what other nodes have stored since this one last heard from them. */
    public void catchUp(String code) {
        ifLive(code, room -> room.replica().refresh());
    }

    /** About how much of the heap a room takes, which is 0 unless it is in memory. */
    public long bytesOf(String code) {
        LiveRoom room = rooms.get(code);
        return room == null ? 0 : room.replica().memory().bytes();
    }

    /** The rooms in memory. */
    public List<Room> loaded() {
        return rooms.values().stream()
                .flatMap(room -> room.replica().loaded().stream())
                .toList();
    }

    void reach(String code, long position) {
        ifLive(code, room -> room.replica().reach(position));
    }

    void limitRooms(int count) {
        mostRooms = count;
    }

    Collection<LiveRoom> live() {
        return rooms.values();
    }

    /** Drops a room from memory if the condition still holds when its turn comes. */
    void unload(String code, Predicate<LiveRoom> condition) {
        ifLive(code, room -> {
            if (condition.test(room)) {
                drop(code, room);
            }
            return completedFuture(null);
        });
    }

    private void ifLive(String code, Function<LiveRoom, CompletableFuture<Void>> task) {
        LiveRoom room = rooms.get(code);
        if (room != null) {
            room.inBackground(() -> task.apply(room));
        }
    }

    private <T> CompletableFuture<T> enter(
            String code, boolean visit, @Nullable SentCommand command, Function<LiveRoom, CompletableFuture<T>> task) {
        if (rooms.size() >= mostRooms && !rooms.containsKey(code)) {
            return CompletableFuture.failedFuture(
                    ErrorCode.UNAVAILABLE.because("rooms").refusal());
        }
        LiveRoom room = rooms.computeIfAbsent(code, key -> new LiveRoom(code, services, listeners));
        room.usage().entered(services.clock().monotonic(), visit);
        return room.inOrder(command, () -> {
            if (room.retired()) {
                return enter(code, visit, command, task);
            }
            return task.apply(room).whenComplete((value, failure) -> {
                if (room.replica().loaded().isEmpty()) {
                    retire(code, room);
                }
            });
        });
    }

    private void drop(String code, LiveRoom room) {
        Listeners.tell(listeners, code, listener -> listener.unloaded(code));
        retire(code, room);
    }

    private void retire(String code, LiveRoom room) {
        room.retire();
        rooms.remove(code, room);
    }
}
