package tilerace.time;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** This machine's two clocks, in milliseconds. Tests pass in their own. */
public interface MachineClock {
    /** The time since 1970, which may be set forward or back at any moment. */
    long wall();

    /** A time that only runs on, for measuring durations. It starts near the wall clock, so it is never 0. */
    long monotonic();

    void sleep(long millis);

    static MachineClock system() {
        long startedAt = System.currentTimeMillis();
        long startedNanos = System.nanoTime();
        return new MachineClock() {
            @Override
            public long wall() {
                return System.currentTimeMillis();
            }

            @Override
            public long monotonic() {
                return startedAt + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startedNanos);
            }

            @Override
            public void sleep(long millis) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
            }
        };
    }
}
