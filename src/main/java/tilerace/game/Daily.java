package tilerace.game;

import java.time.LocalDate;

/**
 * Marks a secret as the puzzle of the day.
 *
 * @param date an ISO date
 * @param day the puzzle's number
 */
public record Daily(String date, long day) {
    /** The date of day 0. */
    public static final LocalDate FIRST_DATE = LocalDate.of(2021, 6, 19);

    /**
     * Names one day's puzzle in every room.
     *
     * @param series the puzzles that share a calendar, such as the English words of five letters
     */
    public record Id(String series, String date) {}
}
