package tilerace.limit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import tilerace.text.ErrorCode;
import tilerace.text.Refusals;

/** Keeps one address from taking more than its share of the places for rooms in memory. */
public final class RoomShare {
    // An empty room gives its place up at the next round of maintenance, which comes every second.
    private static final Executor AFTER_MAINTENANCE =
            CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS, Runnable::run);

    private final boolean enforced;
    private final long most;
    private final Predicate<String> inMemory;
    private final Map<String, Counts> holdsByAddress = new HashMap<>();

    RoomShare(Limits limits, Predicate<String> inMemory) {
        this.enforced = limits.rateLimited();
        this.most = Math.max(1, (long) limits.roomsInMemory() * limits.roomsPercentPerAddress() / 100);
        this.inMemory = inMemory;
    }

    /** Counts a room against an address until {@link #release}, or refuses. Many holds on one room count once. */
    public synchronized void hold(String address, String code) {
        if (!enforced) {
            return;
        }
        Counts holds = holdsByAddress.computeIfAbsent(address, key -> new Counts());
        if (holds.keys() >= most && holds.of(code) == 0) {
            throw ErrorCode.RATE_LIMITED.because("openRooms").refusal(most);
        }
        holds.increment(code);
    }

    public synchronized void release(String address, String code) {
        holdsByAddress.computeIfPresent(address, (key, holds) -> {
            holds.decrement(code);
            return holds.keys() == 0 ? null : holds;
        });
    }

    boolean inMemory(String code) {
        return inMemory.test(code);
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
