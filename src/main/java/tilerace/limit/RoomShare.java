package tilerace.limit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import tilerace.text.ErrorCode;
import tilerace.text.Refusals;

/** Keeps one address from taking more than its share of the rooms in memory, by their number or by their bytes. */
public final class RoomShare {
    // An empty room gives its place up at the next round of maintenance, which comes every second.
    private static final Executor AFTER_MAINTENANCE =
            CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS, Runnable::run);

    private final boolean enforced;
    private final long most;
    private final long mostBytes;
    private final ToLongFunction<String> roomBytes;
    private final Map<String, Counts> holdsByAddress = new HashMap<>();

    RoomShare(Limits limits, ToLongFunction<String> roomBytes) {
        this.enforced = limits.rateLimited();
        this.most = Math.max(1, (long) limits.roomsInMemory() * limits.roomsPercentPerAddress() / 100);
        this.mostBytes = Heap.ROOMS.bytes() / 100 * limits.roomsPercentPerAddress();
        this.roomBytes = roomBytes;
    }

    /** Counts a room against an address until {@link #release}, or refuses. Many holds on one room count once. */
    public synchronized void hold(String address, String code) {
        if (!enforced) {
            return;
        }
        Counts holds = holdsByAddress.computeIfAbsent(address, key -> new Counts());
        if (holds.keys().size() >= most && holds.of(code) == 0) {
            throw ErrorCode.RATE_LIMITED.because("openRooms").refusal(most);
        }
        if (holds.of(code) == 0 || !inMemory(code)) {
            requireBytesLeft(address);
        }
        holds.increment(code);
    }

    /** Refuses an address whose rooms take its whole share of the memory. */
    public synchronized void requireBytesLeft(String address) {
        Counts holds = holdsByAddress.get(address);
        if (holds != null && holds.keys().stream().mapToLong(roomBytes).sum() >= mostBytes) {
            throw ErrorCode.RATE_LIMITED.because("roomMemory").refusal();
        }
    }

    public synchronized void release(String address, String code) {
        holdsByAddress.computeIfPresent(address, (key, holds) -> {
            holds.decrement(code);
            return holds.keys().isEmpty() ? null : holds;
        });
    }

    boolean inMemory(String code) {
        return roomBytes.applyAsLong(code) > 0;
    }

    /** Holds a room for one request or command, and for as long as that may keep it in memory. */
    <T> CompletableFuture<T> holdDuring(String address, String code, Function<String, CompletableFuture<T>> action) {
        hold(address, code);
        return completedFuture(code).thenCompose(action).whenComplete((value, failure) -> {
            if (failure != null && Refusals.behind(failure).code() == ErrorCode.NO_SUCH_ROOM) {
                release(address, code);
            } else {
                AFTER_MAINTENANCE.execute(() -> release(address, code));
            }
        });
    }
}
