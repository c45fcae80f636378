package tilerace.room;

import java.util.Map;
import java.util.function.UnaryOperator;

/** A record that a room stores for whoever owns that type, such as a mode or a format. A room has one of each type. */
public interface Part {
    /** The fields that it adds to snapshots and events, which everybody gets. */
    default Map<String, Object> shown() {
        return Map.of();
    }

    /** Whether it holds what the owner has prepared. Such a room is theirs alone, and is kept for long. */
    default boolean ownersMaterial() {
        return false;
    }

    /** With any copies of members that it holds changed, as when one is erased. */
    default Part eachMember(UnaryOperator<Member> change) {
        return this;
    }

    /** A stored change as it may be replayed now, if the part holds something that reaches back, such as a ban. */
    default Change inReplay(Change stored) {
        return stored;
    }
}
