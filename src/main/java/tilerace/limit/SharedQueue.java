package tilerace.limit;

import java.util.concurrent.Executor;
import tilerace.text.ErrorCode;

/** Lets each address take only some of the places in one executor's queue. */
public final class SharedQueue {
    private final Executor executor;
    private final int placesPerAddress;
    private final Counts taken = new Counts();

    public SharedQueue(Executor executor, int placesPerAddress) {
        this.executor = executor;
        this.placesPerAddress = placesPerAddress;
    }

    /** An executor that refuses a task while the address has its share waiting or running. */
    public Executor of(String address) {
        return task -> {
            try {
                if (taken.increment(address) > placesPerAddress) {
                    throw ErrorCode.RATE_LIMITED.refusal();
                }
                executor.execute(() -> {
                    try {
                        task.run();
                    } finally {
                        taken.decrement(address);
                    }
                });
            } catch (RuntimeException refused) {
                taken.decrement(address);
                throw refused;
            }
        };
    }
}
