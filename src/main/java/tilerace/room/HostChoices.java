package tilerace.room;

import java.util.Map;

/**
 * @param settings those that the host has set; the others follow the mode
 * @param invitation the key that a seat needs when seating is by invitation
 */
public record HostChoices(Map<String, Object> settings, String invitation) implements Part {}
