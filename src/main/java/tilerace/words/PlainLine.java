package tilerace.words;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import tilerace.game.wordle.Shape;

/**
 * One line of a plain list, in which every entry is a word.
 *
 * @param number counted from 1
 * @param cells the entries of each cell that is not empty; spaces separate entries, and punctuation separates cells
 */
record PlainLine(int number, String text, List<List<String>> cells) {
    private static final Pattern BETWEEN_CELLS = Pattern.compile("[,;\\t]");
    private static final Pattern BETWEEN_ENTRIES = Pattern.compile("[\\h\\v\"“”]+");
    private static final Pattern SINGLE_QUOTED = Pattern.compile("['‘](.*)['’]");

    static PlainLine of(int number, String saved) {
        String text = TextRows.visible(saved);
        if (TextRows.isComment(text)) {
            return new PlainLine(number, text, List.of());
        }
        // A Korean or Japanese input method types letters and commas at full width.
        var cells = BETWEEN_CELLS
                .splitAsStream(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .map(PlainLine::entriesOf)
                .filter(entries -> !entries.isEmpty());
        return new PlainLine(number, text.strip(), cells.toList());
    }

    private static List<String> entriesOf(String cell) {
        return BETWEEN_ENTRIES
                .splitAsStream(cell)
                .map(entry -> SINGLE_QUOTED.matcher(entry).replaceFirst("$1"))
                .filter(entry -> !entry.isEmpty())
                .toList();
    }

    List<String> entries() {
        return cells.stream().flatMap(List::stream).toList();
    }

    boolean hasOnlyWordsOf(Shape shape) {
        return entries().stream().allMatch(shape::fits);
    }

    boolean separatesEntriesBySpaces() {
        return cells.stream().anyMatch(entries -> entries.size() > 1);
    }
}
