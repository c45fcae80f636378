package tilerace.limit;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import tilerace.text.ErrorCode;
import tilerace.text.Reason;
import tilerace.text.Refusals;
import tilerace.time.MachineClock;

/**
 * Keeps PINs from being guessed. A class shares an address, so one that has used up its wrong PINs can't simply be
 * refused: each guest there still has a few tries of their own. A guesser then gets only as many as new guests bring.
 */
public final class PinLimiter {
    private static final int PER_GUEST_AND_MINUTE = 10;
    private static final int PER_ADDRESS_AND_MINUTE = 120;
    private static final int SPARE_PER_GUEST_AND_DAY = 3;
    private static final Reason TOO_MANY = ErrorCode.RATE_LIMITED.because("pins");

    private final RateLimit guests;
    private final RateLimit addresses;
    private final RateLimit spare;

    PinLimiter(boolean enforced, MachineClock clock) {
        this.guests = new RateLimit(enforced, clock, PER_GUEST_AND_MINUTE, Duration.ofMinutes(1), TOO_MANY);
        this.addresses = new RateLimit(enforced, clock, PER_ADDRESS_AND_MINUTE, Duration.ofMinutes(1), TOO_MANY);
        this.spare = new RateLimit(enforced, clock, SPARE_PER_GUEST_AND_DAY, Duration.ofDays(1), TOO_MANY);
    }

    /** A try is paid for first, so that many at once can't outrun the count, and paid back unless the PIN was wrong. */
    public <T> CompletableFuture<T> attempt(String address, String guest, Supplier<CompletableFuture<T>> join) {
        boolean mayTry = guests.trySpend(guest, 1);
        boolean shared = mayTry && addresses.trySpend(address, 1);
        if (!shared && !(mayTry && spare.trySpend(guest, 1))) {
            return CompletableFuture.failedFuture(TOO_MANY.refusal());
        }

        return join.get().whenComplete((joined, failure) -> {
            if (failure == null || Refusals.behind(failure).code() != ErrorCode.BAD_PIN) {
                guests.refund(guest);
                (shared ? addresses : spare).refund(shared ? address : guest);
            }
        });
    }
}
