package tilerace.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilerace.text.ErrorCode;

/** Finds the words and meanings in a list as people write or export one. Every row gives at least one entry. */
final class ListReader {
    /** {@code second} says how a second column was read, if there is one. */
    record Result(List<Entry> entries, @Nullable SecondColumn second) {}

    // Around a list that was copied from a chat or a Markdown page.
    private static final Pattern CODE_FENCE = Pattern.compile("(?m)^```\\w*+$");
    private static final int SAMPLE = 500;
    private static final Set<String> TOTALS = Set.of("Total", "TOTAL", "Sum", "합계", "총계");

    private final List<Entry> entries = new ArrayList<>();
    private final @Nullable Header header;
    private final Columns columns;
    private final @Nullable SecondColumn chosen;
    private final boolean spacesSeparateWords;
    private final boolean columnsAreNamed;
    private final int usualWidth;
    private final int most;

    private ListReader(@Nullable Header header, List<Row> body, @Nullable SecondColumn chosen, int most) {
        this.most = most;
        List<Row> table = body.stream().filter(row -> !row.pair()).toList();
        this.header = header;
        this.columns = Columns.of(header, table);
        this.chosen = chosen;
        this.columnsAreNamed = header != null
                && header.row().cells().size() > 1
                && !header.wordColumns().isEmpty();
        // Where most cells have one word, "ice cream" is one entry that can't be played, rather than two that can.
        List<String> cells = body.stream()
                .flatMap(row -> row.cells().stream())
                .filter(Cells::hasLetters)
                .limit(SAMPLE)
                .toList();
        this.spacesSeparateWords = !Cells.most(cells, cell -> !Cells.isPhrase(cell));
        this.usualWidth = table.stream()
                .mapToInt(row -> row.cells().size())
                .filter(width -> width > 1)
                .min()
                .orElse(1);
    }

    /**
     * @param source what to call the list in a refusal
     * @param chosen how to read a second column, or null to judge by what it holds
     * @param most reading stops with a refusal past this many rows or entries
     */
    static Result read(String text, String source, @Nullable SecondColumn chosen, int most) {
        String visible = CODE_FENCE.matcher(TextRows.visible(text)).replaceAll("");
        if (JsonRows.isJson(visible)) {
            return new Result(
                    within(most, JsonRows.of(visible, source, most)).stream()
                            .map(row -> oneWord(row, row.text(), ""))
                            .toList(),
                    null);
        }
        // A line of dashes under a title is no row.
        List<Row> rows = within(most, TextRows.of(visible, most)).stream()
                .filter(row -> row.text().codePoints().anyMatch(c -> Character.isLetterOrDigit(c) || c > 0x7F))
                .toList();
        Titles top = Titles.above(rows);
        return new ListReader(top.header(), top.body(), chosen, most).read(top);
    }

    private static <T> List<T> within(int most, List<T> items) {
        if (items.size() > most) {
            throw ErrorCode.TOO_LARGE.because("words").refusal(RoomList.MOST_WORDS);
        }
        return items;
    }

    private Result read(Titles top) {
        top.titles().forEach(this::addTitle);
        if (header != null && !header.isCertain()) {
            addTitle(header.row());
        }
        for (Row row : top.body()) {
            boolean repeatsHeader =
                    header != null && row.cells().equals(header.row().cells()) && header.isCertain();
            if (repeatsHeader || isTotal(row, top.body())) {
                addTitle(row);
            } else {
                add(row);
            }
            within(most, entries);
        }
        return new Result(List.copyOf(entries), second(top.body().stream().anyMatch(Row::pair)));
    }

    /** The host's choice counts only where there is a second column. */
    private @Nullable SecondColumn second(boolean writtenAsPair) {
        SecondColumn usual = writtenAsPair ? SecondColumn.MEANINGS : columns.second();
        return usual != null && chosen != null ? chosen : usual;
    }

    /** A spreadsheet's last row, which has a label in the place of a word, and otherwise only numbers. */
    private static boolean isTotal(Row row, List<Row> body) {
        return TOTALS.contains(row.firstText())
                && row.equals(body.get(body.size() - 1))
                && row.filled().size() > 1
                && row.cells().stream().filter(Cells::hasLetters).count() == 1;
    }

    private void addTitle(Row row) {
        entries.add(Entry.skipped(row.line(), row.text(), SkipReason.TITLE));
    }

    private void add(Row row) {
        int before = entries.size();
        SecondColumn second = second(row.pair());
        if (row.pair() && second == SecondColumn.MEANINGS) {
            entries.add(oneWord(row, row.cell(0), row.cell(1)));
        } else if (second == SecondColumn.MEANINGS) {
            columns.pairs().forEach(pair -> addPair(row, pair));
        } else {
            wordCells(row).forEach(cell -> addWords(row, cell));
        }
        if (entries.size() == before) {
            SkipReason reason = row.cells().size() > 1 ? SkipReason.NO_WORD : SkipReason.LETTERS;
            entries.add(Entry.skipped(row.line(), row.text(), reason));
        }
    }

    /** Under a header, only the columns that it names; otherwise every cell but numbers and dates. */
    private List<String> wordCells(Row row) {
        if (row.pair() || !columnsAreNamed) {
            return row.cells().stream().filter(Cells::hasLetters).toList();
        }
        return columns.pairs().stream()
                .flatMap(pair -> List.of(row.cell(pair.word()), row.cell(pair.meaning())).stream())
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private void addPair(Row row, Columns.Pair pair) {
        String meaning = row.cell(pair.meaning());
        // Quizlet quotes nothing, so a comma in the last column makes further cells.
        if (header == null
                && pair.meaning() == usualWidth - 1
                && columns.pairs().size() == 1) {
            meaning = String.join(
                    ", ",
                    row.cells().stream()
                            .skip(pair.meaning())
                            .filter(cell -> !cell.isEmpty())
                            .toList());
        }
        if (!row.cell(pair.word()).isEmpty() || !meaning.isEmpty()) {
            entries.add(oneWord(row, row.cell(pair.word()), meaning));
        }
    }

    private void addWords(Row row, String cell) {
        within(most, entries);
        List<String> words = Cells.words(cell, most + 1L);
        boolean several = words.size() > 1
                && (spacesSeparateWords || cell.contains(","))
                && words.stream().allMatch(Cells::hasLetters);
        if (several) {
            words.forEach(word -> entries.add(Entry.word(row.line(), word, "")));
        } else {
            entries.add(oneWord(row, cell, ""));
        }
    }

    private static Entry oneWord(Row row, String cell, String meaning) {
        List<String> words = Cells.words(cell, 2);
        if (words.isEmpty()) {
            return Entry.skipped(row.line(), row.text(), cell.isEmpty() ? SkipReason.NO_WORD : SkipReason.LETTERS);
        }
        return words.size() == 1
                ? Entry.word(row.line(), words.get(0), meaning.isEmpty() ? Cells.note(cell) : meaning)
                : Entry.skipped(row.line(), Cells.unmarked(cell), SkipReason.PHRASE);
    }
}
