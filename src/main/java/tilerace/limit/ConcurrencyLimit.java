package tilerace.limit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import tilerace.text.ErrorCode;

/** How many of something each address may have under way at once. */
public final class ConcurrencyLimit {
    private final boolean enforced;
    private final int most;
    private final Counts underWay = new Counts();

    ConcurrencyLimit(boolean enforced, int most) {
        this.enforced = enforced;
        this.most = most;
    }

    /** Starts the action and counts it until it completes, or refuses it. */
    public <T> CompletableFuture<T> run(String address, Supplier<CompletableFuture<T>> action) {
        if (!enforced) {
            return action.get();
        }
        CompletableFuture<T> outcome = underWay.increment(address) > most
                ? CompletableFuture.failedFuture(ErrorCode.RATE_LIMITED.refusal())
                : completedFuture(action).thenCompose(Supplier::get);
        return outcome.whenComplete((value, failure) -> underWay.decrement(address));
    }
}
