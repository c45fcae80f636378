package tilerace.words;

import static tilerace.words.Cells.most;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells a list's titles, and the row that names its columns, from its entries. */
final class Headings {
    private static final int MOST_TOP_TITLES = 5;
    // Enough rows to see how the list is written.
    private static final int SAMPLE = 30;
    // "Animals:", "[Animals]", "Week 3", "3학년" or "Spelling words"
    private static final Pattern TITLE = Pattern.compile(":$|^\\[|(?<!\\S)(?:\\p{Lu}\\p{L}*+)?\\d"
            + "|(?i:\\s(?:words|vocabulary|list|단어|단어장|영단어|목록|어휘|낱말)|^(?:vocabulary|vocabulario|spelling)\\s.*)$");
    private static final Set<String> TOTALS = Set.of("Total", "TOTAL", "Sum", "합계", "총계");

    private final Set<Row> titles = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Row header;

    Headings(List<Row> rows) {
        int start = readTop(rows);
        List<Row> body = rows.subList(start, rows.size());
        List<Row> sample = body.subList(0, Math.min(SAMPLE, body.size()));
        // Further down, only a lone cell can be a title: that of a section.
        boolean colonsStandOut = !most(sample, row -> row.text().endsWith(":"));
        boolean capitalsStandOut = most(sample, row -> row.texts().size() > 1 && !Cells.isCapitalised(row.firstText()));
        for (Row row : body) {
            if (row.isLoneCell()
                    && ((colonsStandOut && row.firstText().endsWith(":"))
                            || (capitalsStandOut && !row.numbered() && Cells.isCapitalised(row.firstText())))) {
                titles.add(row);
            }
        }
        if (body.size() > 1 && isTotal(body.get(body.size() - 1))) {
            titles.add(body.get(body.size() - 1));
        }
    }

    @Nullable
    Row header() {
        return header;
    }

    /** Null for a row of entries. A long table may repeat its header. */
    @Nullable
    SkipReason of(Row row) {
        if (header != null && row.cells().equals(header.cells()) && hasKnownNames(header)) {
            return SkipReason.HEADER;
        }
        return titles.contains(row) ? SkipReason.TITLE : null;
    }

    /** Returns how many rows stand above the entries. */
    private int readTop(List<Row> rows) {
        int count = 0;
        for (int i = 0; i < rows.size() && i <= MOST_TOP_TITLES; i++) {
            Row row = rows.get(i);
            List<Row> below = rows.subList(i + 1, Math.min(rows.size(), i + 1 + SAMPLE));
            // Above a header of known names, a lone cell is a title whatever it says.
            boolean known =
                    hasKnownNames(row) && rows.subList(count, i).stream().allMatch(Row::isLoneCell);
            if (known || (count == i && !below.isEmpty() && isHeader(row, below))) {
                header = row;
                titles.addAll(rows.subList(0, i + 1));
                return i + 1;
            }
            if (count == i && i < MOST_TOP_TITLES && !below.isEmpty() && isTitle(row, below)) {
                titles.add(row);
                count++;
            }
        }
        return count;
    }

    private static boolean hasKnownNames(Row row) {
        List<ColumnName> known = row.cells().stream()
                .limit(Columns.MOST)
                .map(ColumnName::of)
                .filter(name -> name != ColumnName.UNKNOWN)
                .toList();
        return !row.numbered() && known.size() >= 2 && known.stream().anyMatch(ColumnName::mayHoldWords);
    }

    /** Without known names, it must differ from the rows below: by words above numbers, or by its capitals. */
    private static boolean isHeader(Row row, List<Row> below) {
        if (row.numbered() || row.isLoneCell() || row.pair()) {
            return false;
        }
        boolean capitals =
                row.texts().stream().allMatch(cell -> Cells.isCapitalised(cell) && cell.matches("[\\p{L} _]{1,30}"))
                        && (below.size() > 1 || ColumnName.of(row.firstText()) == ColumnName.WORDS);
        return IntStream.range(0, Math.min(Columns.MOST, row.cells().size()))
                .filter(column ->
                        Cells.hasLetters(row.cell(column)) && !row.cell(column).startsWith("#"))
                .filter(column -> most(below, other -> !other.cell(column).isEmpty()))
                .anyMatch(column -> below.stream().noneMatch(other -> Cells.hasLetters(other.cell(column)))
                        || (capitals && below.stream().noneMatch(other -> Cells.isCapitalised(other.cell(column)))));
    }

    private static boolean isTitle(Row row, List<Row> below) {
        if (most(below, Row::numbered) && (row.isLoneCell() || row.pair())) {
            return !row.numbered();
        }
        if (readsLikeATitle(row) && (row.isLoneCell() || row.pair() || most(below, Row::isLoneCell))) {
            return !most(below, Headings::readsLikeATitle);
        }
        if (!row.isLoneCell()) {
            return false;
        }
        String text = row.firstText();
        boolean standsOut =
                Cells.isCapitalised(text) || most(below, other -> Cells.inOtherScript(text, other.firstText()));
        boolean setApart = below.size() > 1
                && below.get(0).line() > row.line() + 1
                && below.get(1).line() == below.get(0).line() + 1;
        return ColumnName.of(text) == ColumnName.WORDS
                || (ColumnName.of(text).mayHoldWords()
                        && standsOut
                        && !most(below, other -> Cells.isCapitalised(other.text())))
                || (standsOut && (setApart || most(below, other -> !other.isLoneCell())));
    }

    private static boolean readsLikeATitle(Row row) {
        String text = Cells.unmarked(Cells.start(row.firstText()));
        return !(row.numbered() && !Cells.isOneEntry(text))
                && TITLE.matcher(text).find();
    }

    /** A spreadsheet's last row, which has a label in the place of a word, and otherwise only numbers. */
    private static boolean isTotal(Row row) {
        return TOTALS.contains(row.firstText())
                && !row.isLoneCell()
                && row.texts().size() == 1;
    }
}
