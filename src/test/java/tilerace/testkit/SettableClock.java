package tilerace.testkit;

import java.time.Duration;
import java.util.function.LongSupplier;
import tilerace.time.MachineClock;

/** A machine's clocks, running on a time that the test gives. Setting the wall clock leaves the monotonic one alone. */
public class SettableClock implements MachineClock {
    private final LongSupplier trueTime;
    private volatile long error;

    public SettableClock(LongSupplier trueTime) {
        this.trueTime = trueTime;
    }

    /** From now on the wall clock is this far ahead of the true time. */
    public void setAheadBy(Duration ahead) {
        error = ahead.toMillis();
    }

    @Override
    public long wall() {
        return trueTime.getAsLong() + error;
    }

    @Override
    public long monotonic() {
        return trueTime.getAsLong();
    }

    @Override
    public void sleep(long millis) {
        throw new UnsupportedOperationException("Only a node that joins a cluster waits");
    }
}
