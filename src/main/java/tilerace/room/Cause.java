package tilerace.room;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import tilerace.round.EventType;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.annotation.EnumNaming;

/** What an event was, whose it was, and for {@code left} why. */
public record Cause(
        EventType type, @Nullable String by, @Nullable LeaveReason reason) {
    private static final Set<EventType> SEATING = Set.of(EventType.JOINED, EventType.GRANTED, EventType.UNKICKED);
    private static final Set<EventType> UNSEATING =
            Set.of(EventType.LEFT, EventType.HOST_CHANGED, EventType.CLEARED, EventType.ROSTER);

    /** Why a seat was given up. */
    @EnumNaming(EnumNamingStrategies.LowerCamelCaseStrategy.class)
    public enum LeaveReason {
        LEFT,
        KICKED,
        REMOVED
    }

    public static Cause of(EventType type, @Nullable String by) {
        return new Cause(type, by, null);
    }

    public boolean startsRound() {
        return type.equals(EventType.STARTED);
    }

    public boolean endsRound() {
        return type.equals(EventType.ENDED);
    }

    public boolean endsClass() {
        return type.equals(EventType.CLEARED);
    }

    /** Whether it can change who counts as online rather than as watching. */
    public boolean movesPeople() {
        return seatsSomebody() || UNSEATING.contains(type);
    }

    /** Whether the guest that it is {@code by} may have a seat because of it. */
    public boolean seatsSomebody() {
        return SEATING.contains(type);
    }
}
