package tilerace.words;

import java.lang.Character.UnicodeScript;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import tilerace.game.wordle.Shape;

/**
 * Tells the titles and headers above a list from a first line with a typing mistake. Skipping such a line would move
 * every later word to another day, so a doubtful line is not a title, and gets an error.
 */
final class PlainTitles {
    private static final int MOST_LINES = 5;
    private static final int LENGTH_TOLERANCE = 2;
    private static final Pattern LABEL = Pattern.compile("[\\p{L}\\d_-]+:?");
    private static final Set<String> COLUMN_NAMES = Set.of(
            "word", "answer", "answers", "guesses", "list", "name", "term", "text", "item", "english", "wordle",
            "header");

    private final Shape shape;

    PlainTitles(Shape shape) {
        this.shape = shape;
    }

    /** How many of the lines, none of them blank, come before the list itself. */
    int length(List<PlainLine> lines) {
        int length = 0;
        for (PlainLine line : lines.subList(0, Math.min(MOST_LINES, lines.size()))) {
            if (line.hasOnlyWordsOf(shape)) {
                break;
            }
            if (isHeader(line)) {
                return length + 1;
            }
            if (!isTitle(line, length == 0, lines.subList(length + 1, lines.size()))) {
                break;
            }
            length++;
        }
        return length;
    }

    /** A row that names the columns is the last before the words. */
    private static boolean isHeader(PlainLine line) {
        List<String> first = line.cells().get(0);
        String name = first.get(0).toLowerCase(Locale.ROOT);
        return first.size() == 1 && (name.equals("word") || (line.cells().size() == 1 && COLUMN_NAMES.contains(name)));
    }

    private boolean isTitle(PlainLine line, boolean firstLine, List<PlainLine> below) {
        List<String> entries = line.entries();
        if (entries.size() == 1) {
            return !isMistypedWord(entries.get(0), firstLine);
        }
        if (line.cells().size() > 1) {
            long wordCells = line.cells().stream()
                    .filter(cell -> words(cell) == cell.size())
                    .count();
            return wordCells * 2 < line.cells().size();
        }
        // "Class 3 words" is mostly words, but it is no row of a list whose rows don't look like that.
        return words(entries) * 2 < entries.size() || rowsLookDifferent(below);
    }

    /** Such as "helo", "spill." or "**spill**". On the first line, "Week3" is a title by its capital. */
    private boolean isMistypedWord(String entry, boolean firstLine) {
        if (isNearlyAWord(entry)) {
            return !(firstLine && Character.isUpperCase(entry.charAt(0)));
        }
        return containsAWord(entry) && !LABEL.matcher(entry).matches();
    }

    /** Letters of the list's script, perhaps with accents or later digits, and about the right number of them. */
    private boolean isNearlyAWord(String entry) {
        var script = shape.alphabet().script();
        int length = shape.alphabet().tiles(entry).orElse(entry).length();
        return Math.abs(length - shape.length()) <= LENGTH_TOLERANCE
                && UnicodeScript.of(entry.charAt(0)) == script
                && entry.chars().allMatch(c -> UnicodeScript.of(c) == script || Character.isDigit(c));
    }

    private boolean containsAWord(String entry) {
        int run = 0;
        for (int i = 0; i < entry.length() && run < shape.length(); i++) {
            int tiles =
                    shape.alphabet().tiles(entry.substring(i, i + 1)).orElse("").length();
            run = tiles == 0 ? 0 : run + tiles;
        }
        return run >= shape.length();
    }

    private boolean rowsLookDifferent(List<PlainLine> below) {
        List<PlainLine> rows =
                below.stream().filter(row -> row.hasOnlyWordsOf(shape)).toList();
        return !rows.isEmpty() && rows.stream().noneMatch(PlainLine::separatesEntriesBySpaces);
    }

    private long words(List<String> entries) {
        return entries.stream().filter(shape::fits).count();
    }
}
