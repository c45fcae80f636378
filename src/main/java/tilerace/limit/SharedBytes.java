package tilerace.limit;

import java.util.HashMap;
import java.util.Map;
import tilerace.text.ErrorCode;

/** A budget of memory for work that is under way, of which one address may take half. */
public final class SharedBytes {
    private final long budget;
    private final long perAddress;
    private final Map<String, Long> byAddress = new HashMap<>();
    private long taken;

    SharedBytes(boolean rateLimited, long budget) {
        this.budget = budget;
        this.perAddress = rateLimited ? budget / 2 : budget;
    }

    /** Takes that many bytes, or refuses. Run the result to give them back. */
    public synchronized Runnable take(String address, long bytes) {
        if (taken + bytes > budget) {
            throw ErrorCode.UNAVAILABLE.refusal();
        }
        if (byAddress.getOrDefault(address, 0L) + bytes > perAddress) {
            throw ErrorCode.RATE_LIMITED.refusal();
        }
        add(address, bytes);
        return () -> add(address, -bytes);
    }

    private synchronized void add(String address, long bytes) {
        taken += bytes;
        byAddress.merge(address, bytes, Long::sum);
        byAddress.remove(address, 0L);
    }
}
