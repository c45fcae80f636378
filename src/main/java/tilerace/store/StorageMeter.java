package tilerace.store;

import org.jspecify.annotations.Nullable;

/** Hears of each commit that this node stores. */
@FunctionalInterface
public interface StorageMeter {

    /** {@code sender} is the guest or bot whose command it was, and absent for what a clock did. */
    void stored(String room, @Nullable String sender, int size);
}
