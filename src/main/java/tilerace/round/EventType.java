package tilerace.round;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** What an event was. Its name is stored, and sent as the event's {@code type}. A mode may have more of its own. */
public record EventType(@JsonValue String name) {
    public static final EventType JOINED = new EventType("joined");
    public static final EventType LEFT = new EventType("left");
    public static final EventType HOST_CHANGED = new EventType("host");
    public static final EventType CONFIGURED = new EventType("configured");
    public static final EventType RENAMED = new EventType("renamed");
    public static final EventType UNKICKED = new EventType("unkicked");
    public static final EventType CLAIMED = new EventType("claimed");
    public static final EventType GRANTED = new EventType("granted");
    public static final EventType ROSTER = new EventType("roster");
    public static final EventType CLEARED = new EventType("cleared");
    public static final EventType ASSIGNED = new EventType("assigned");
    public static final EventType PAUSED = new EventType("paused");
    public static final EventType RESUMED = new EventType("unpaused");
    public static final EventType STARTED = new EventType("started");
    public static final EventType MOVED = new EventType("moved");
    public static final EventType PICKED = new EventType("picked");
    public static final EventType REVEALED = new EventType("revealed");
    public static final EventType RESIGNED = new EventType("resigned");
    public static final EventType TIMED_OUT = new EventType("timedOut");
    public static final EventType CLOCKS_CORRECTED = new EventType("resumed");
    public static final EventType ENDED = new EventType("ended");

    /** Never stored: what is sent in place of an event about a private seat. */
    public static final EventType PROGRESS = new EventType("progress");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public EventType {}
}
