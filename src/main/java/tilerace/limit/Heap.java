package tilerace.limit;

/**
 * The share of the heap that each kind of thing may take. The rest is for the word lists, the libraries and work in
 * progress.
 */
public enum Heap {
    ROOMS(4),
    SOCKETS(4),
    /** What waits for readers that have stalled. */
    BACKLOGS(16),
    /** The bodies of requests that have not been answered yet. */
    BODIES(12),
    REPLAYS(32),
    /** Rooms that were read only for a guest's list. */
    LISTED_ROOMS(32);

    private final int divisor;

    Heap(int divisor) {
        this.divisor = divisor;
    }

    public long bytes() {
        return Runtime.getRuntime().maxMemory() / divisor;
    }
}
