package tilerace.room.daily;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import tilerace.game.Daily;

/** Where the plays of the daily puzzles are kept. It blocks, and fails when the database does. */
public interface DailyPlays {
    /** How many guests solved a puzzle in each number of tries, and how many finished without solving it. */
    record Results(Map<Integer, Integer> solved, int failed) {
        public int players() {
            return failed + solved.values().stream().mapToInt(Integer::intValue).sum();
        }
    }

    List<DailyPlay> find(Daily.Id puzzle, Collection<String> guests);

    /** The latest dates first. */
    List<DailyPlay> of(String guest);

    Results results(Daily.Id puzzle);

    /** A play only grows: it takes a board with more moves until it is finished, and an earlier close. */
    void note(List<DailyPlay> plays, long now, long uptime);

    /** Deletes some of the plays that are past their time, which is counted in uptime as a room's is. */
    void expire(long uptime);
}
