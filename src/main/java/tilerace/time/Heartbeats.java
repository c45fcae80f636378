package tilerace.time;

/** Where the one {@link Heartbeat} is stored. Reads and writes block, and fail with a {@link StorageFailure}. */
public interface Heartbeats {
    /** Fails as well while moves can't be stored, as that time must not count as up. */
    Heartbeat read();

    /** The stored heartbeat, whatever state the database is in. */
    Heartbeat peek();

    /** Stores the next heartbeat, unless another node has replaced the last one. */
    boolean replace(Heartbeat last, Heartbeat next);

    /** Whether moves can be stored, as far as is known without asking the database. */
    boolean healthy();

    /** Fails at once if the database is known not to answer. */
    void requireInReach();

    /** Whether other nodes may be writing too. */
    boolean shared();
}
