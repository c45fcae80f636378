package tilerace.limit;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.github.benmanes.caffeine.cache.Scheduler;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import tilerace.text.Reason;
import tilerace.time.MachineClock;

/** How often each guest, connection or address may do one thing. */
public final class RateLimit {
    private static final int MOST_KEYS = 100_000;

    private final boolean enforced;
    private final Reason reason;
    private final LoadingCache<String, Bucket> buckets;

    RateLimit(boolean enforced, MachineClock clock, long count, Duration period, Reason reason) {
        this.enforced = enforced;
        this.reason = reason;
        // A bucket that has rested for a period is full again, so forgetting it changes nothing.
        this.buckets = Caffeine.newBuilder()
                .maximumSize(MOST_KEYS)
                .expireAfterAccess(period)
                .executor(Runnable::run)
                .scheduler(Scheduler.systemScheduler())
                .build(key -> Bucket.builder()
                        .withCustomTimePrecision(new MonotonicTime(clock))
                        .addLimit(limit -> limit.capacity(count).refillGreedy(count, period))
                        .build());
    }

    /** Bucket4j would otherwise read the wall clock, and stop refilling when that is set back. */
    private record MonotonicTime(MachineClock clock) implements TimeMeter {
        @Override
        public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.monotonic());
        }

        @Override
        public boolean isWallClockBased() {
            return false;
        }
    }

    /** Counts one use, or refuses it. */
    public void spend(String key) {
        spend(key, 1);
    }

    public void spend(String key, long amount) {
        if (!trySpend(key, amount)) {
            throw reason.refusal();
        }
    }

    boolean trySpend(String key, long amount) {
        return !enforced || buckets.get(key).tryConsume(amount);
    }

    /** Takes back one use that turned out not to count. */
    void refund(String key) {
        buckets.get(key).addTokens(1);
    }

    /** Counts a guess if it is wrong. Past the limit a right one is refused too, or the refusal would tell them apart. */
    public synchronized boolean guess(String key, BooleanSupplier isRight) {
        requireLeft(key);
        boolean right = isRight.getAsBoolean();
        if (!right) {
            charge(key, 1);
        }
        return right;
    }

    /** Refuses if nothing is left, for a use whose cost is known only afterwards. */
    void requireLeft(String key) {
        if (enforced && buckets.get(key).getAvailableTokens() <= 0) {
            throw reason.refusal();
        }
    }

    /** Counts what has been used, even into debt. */
    void charge(String key, long amount) {
        buckets.get(key).consumeIgnoringRateLimits(amount);
    }
}
