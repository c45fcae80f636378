package tilerace.chat;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import tilerace.time.ServiceClock;

/** Who has had a guess in the last ten seconds, in which room. */
final class Cooldowns {

    static final Duration LENGTH = Duration.ofSeconds(10);

    // Fifty chats of 200 guesses a second. Past it, some may guess again sooner.
    private static final int MOST_KEPT = 100_000;

    private final Set<String> cooling;

    Cooldowns(ServiceClock clock) {
        cooling = Collections.newSetFromMap(Caffeine.newBuilder()
                .maximumSize(MOST_KEPT)
                .expireAfterWrite(LENGTH)
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.monotonic()))
                .executor(Runnable::run)
                .<String, Boolean>build()
                .asMap());
    }

    boolean has(String code, String who) {
        return cooling.contains(code + who);
    }

    /** Says false, and does not prolong the wait, if they are waiting already. */
    synchronized boolean start(String code, String who) {
        return !has(code, who) && cooling.add(code + who);
    }
}
