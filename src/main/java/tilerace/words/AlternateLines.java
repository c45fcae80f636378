package tilerace.words;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A list with each meaning on the line below its word, as a page of flashcards gives when it is copied. */
final class AlternateLines {
    private AlternateLines() {}

    /** Only a change of script shows it. Otherwise the author has to say so. */
    static boolean in(List<Row> rows) {
        int start = rows.size() % 2;
        return rows.size() >= 4
                && IntStream.range(0, rows.size() / 2).allMatch(pair -> {
                    Row word = rows.get(start + 2 * pair);
                    return word.isLoneCell()
                            && !Cells.inOtherScript(word.text(), rows.get(start).text())
                            && Cells.inOtherScript(
                                    rows.get(start + 2 * pair + 1).text(), word.text());
                });
    }

    /** With an odd number of lines, the first is left by itself, since it is likely to be the title. */
    static List<Row> joined(List<Row> rows) {
        List<Row> joined = new ArrayList<>(rows.subList(0, rows.size() % 2));
        for (int i = rows.size() % 2; i < rows.size(); i += 2) {
            Row word = rows.get(i);
            List<String> cells = List.of(word.text(), rows.get(i + 1).text());
            joined.add(new Row(word.line(), String.join(" ", cells), cells, true));
        }
        return joined;
    }
}
