package tilerace.limit;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tilerace.text.Codes;
import tilerace.text.ErrorCode;
import tilerace.text.Refusals;

/**
 * Keeps room codes from being guessed. An address with too many misses is refused right codes as well, or the refusal
 * would tell them apart; but it keeps the rooms that it has found, so one pupil can't lock a class out.
 *
 * <p>An address tries new codes one at a time. So each miss is counted before the next guess is let in, and right codes
 * cost nothing, however many come at once. It also brings rooms into memory one at a time, so that each is weighed
 * against its {@link RoomShare} before the next.
 */
public final class RoomCodeLimiter {
    private static final int MOST_WAITING_PER_ADDRESS = 20_000;

    private final boolean enforced;
    private final RateLimit misses;
    private final RoomShare share;
    // Each attempt starts its action, and returns what the next one must wait for.
    private final Map<String, Queue<Supplier<CompletableFuture<?>>>> attemptsByAddress = new HashMap<>();
    // While some of an address's commands for a room wait, later ones must not overtake them.
    private final Counts waiting = new Counts();
    private final Cache<String, Boolean> found = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterAccess(Duration.ofHours(1))
            .executor(Runnable::run)
            .scheduler(Scheduler.systemScheduler())
            .build();

    RoomCodeLimiter(boolean enforced, RateLimit misses, RoomShare share) {
        this.enforced = enforced;
        this.misses = misses;
        this.share = share;
    }

    /** Calls {@code action} with the code as it is stored. */
    public <T> CompletableFuture<T> enter(
            String address, String typedCode, Function<String, CompletableFuture<T>> action) {
        String code = Codes.room(typedCode);
        String key = address + " " + code;
        if (!enforced) {
            return action.apply(code);
        }
        if (found.getIfPresent(key) != null && waiting.of(key) == 0 && share.inMemory(code)) {
            return action.apply(code);
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        boolean first = enqueue(address, key, () -> {
            boolean known = found.getIfPresent(key) != null;
            boolean loads = !share.inMemory(code);
            CompletableFuture<T> outcome = completedFuture(code)
                    .thenCompose(
                            room -> known ? share.holdDuring(address, code, action) : guess(address, code, action));
            waiting.decrement(key);
            outcome.whenComplete((value, failure) -> {
                if (failure == null) {
                    result.complete(value);
                } else {
                    result.completeExceptionally(failure);
                }
            });
            return known && !loads ? completedFuture(null) : outcome;
        });
        if (first) {
            runAttempts(address);
        }
        return result;
    }

    public void remember(String address, String code) {
        found.put(address + " " + code, true);
    }

    private <T> CompletableFuture<T> guess(String address, String code, Function<String, CompletableFuture<T>> action) {
        misses.requireLeft(address);
        return share.holdDuring(address, code, action).whenComplete((value, failure) -> {
            ErrorCode refusal =
                    failure == null ? null : Refusals.behind(failure).code();
            if (refusal == ErrorCode.NO_SUCH_ROOM) {
                misses.charge(address, 1);
            } else if (refusal != ErrorCode.UNAVAILABLE) {
                remember(address, code);
            }
        });
    }

    /** Says whether the address had no attempt under way. */
    private synchronized boolean enqueue(String address, String key, Supplier<CompletableFuture<?>> attempt) {
        boolean first = !attemptsByAddress.containsKey(address);
        var attempts = attemptsByAddress.computeIfAbsent(address, same -> new ArrayDeque<>());
        if (attempts.size() >= MOST_WAITING_PER_ADDRESS) {
            throw ErrorCode.RATE_LIMITED.refusal();
        }
        attempts.add(attempt);
        waiting.increment(key);
        return first;
    }

    private void runAttempts(String address) {
        for (var attempt = next(address); attempt != null; attempt = next(address)) {
            CompletableFuture<?> verdict = attempt.get();
            if (!verdict.isDone()) {
                verdict.whenComplete((value, failure) -> runAttempts(address));
                return;
            }
        }
    }

    private synchronized @Nullable Supplier<CompletableFuture<?>> next(String address) {
        var attempt = requireNonNull(attemptsByAddress.get(address)).poll();
        if (attempt == null) {
            attemptsByAddress.remove(address);
        }
        return attempt;
    }
}
