package tilerace.game.wordle.deal;

import java.util.List;
import tilerace.game.Lists;
import tilerace.game.wordle.Shape;
import tilerace.room.Part;

/**
 * What a room has played lately, oldest first, so that it is not dealt again.
 *
 * @param words as tiles
 * @param days the words of the day whose rounds have ended
 */
public record History(List<String> words, List<Day> days) implements Part {
    public static final History NONE = new History(List.of(), List.of());

    private static final int WORDS_REMEMBERED = 200;
    // Three for each bundled list, because a change of zone can take a room back to a date that it has played.
    private static final int DAYS_REMEMBERED = 24;

    /** Each language and length has a word of the day of its own. {@code date} is an ISO date. */
    public record Day(String date, String language, int length) {
        static Day of(String date, Shape shape) {
            return new Day(date, shape.alphabet().language(), shape.length());
        }
    }

    History dealt(String word) {
        return new History(Lists.plusUpTo(WORDS_REMEMBERED, words, word), days);
    }

    History startedOver() {
        return new History(List.of(), days);
    }

    History ended(Day day) {
        return new History(words, Lists.plusUpTo(DAYS_REMEMBERED, Lists.without(days, day), day));
    }
}
