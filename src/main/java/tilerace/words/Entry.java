package tilerace.words;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One word of a list, or something that stood where a word should. Whether it can be played is not known yet.
 *
 * @param text what a report quotes
 * @param word as it was written, without the numbers, quotes and notes around it
 * @param meaning empty if it has none
 * @param heading why the row is taken for no entry at all, if it is
 */
record Entry(
        int line,
        String text,
        String word,
        String meaning,
        @Nullable SkipReason heading) {
    private static final int MOST_QUOTED = 80;
    private static final Pattern SPACES = Pattern.compile("[\\h\\v\\p{Cc}]++");

    static Entry of(Row row, String cell, String meaning) {
        String word = Cells.word(cell);
        return new Entry(
                row.line(),
                word.isEmpty() ? row.text() : word,
                word,
                meaning.isEmpty() ? Cells.note(cell) : meaning,
                null);
    }

    /** It keeps its word and meaning, since the author may say that it is no heading after all. */
    Entry asHeading(Row row, SkipReason reason) {
        return new Entry(line, row.text(), word, meaning, reason);
    }

    /** Short, and with nothing in it that a terminal or a log would obey. */
    static String excerpt(String text) {
        String line = oneLine(Cells.start(text));
        return line.codePointCount(0, line.length()) > MOST_QUOTED
                ? line.substring(0, line.offsetByCodePoints(0, MOST_QUOTED - 3)) + "..."
                : line;
    }

    static String oneLine(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }
}
