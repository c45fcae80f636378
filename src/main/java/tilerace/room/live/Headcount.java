package tilerace.room.live;

import java.util.List;

/**
 * Who is in a room.
 *
 * @param online the host and the seated guests who are connected
 * @param watching how many others are
 */
public record Headcount(List<String> online, int watching) {
    public static final Headcount NOBODY = new Headcount(List.of(), 0);
}
