package tilerace.room;

import java.util.List;
import java.util.Map;
import tilerace.game.Puzzle;

/**
 * The group that uses the room now. Clearing the seats ends it, and opens the next.
 *
 * @param number counts from 1
 * @param openedAt the position of the commit that ended the class before it, or 0
 */
public record CurrentClass(int number, int firstRound, long openedAt) implements Part {
    public static final CurrentClass FIRST = new CurrentClass(1, 1, 0);

    /** A class as it ended. Only the change that ended it holds this, so the room does not grow with its classes. */
    public record Ended(CurrentClass was, List<Member> members) {}

    /** Stands in for an ended class's last puzzle, so that no view of the room can show it. */
    public record Withheld() implements Puzzle {
        @Override
        public Solution solution() {
            throw new IllegalStateException("The puzzle went with its class");
        }
    }

    @Override
    public Map<String, Object> shown() {
        return Map.of("firstRound", firstRound);
    }
}
