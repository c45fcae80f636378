package tilerace.words;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.text.ErrorCode;

/** Finds the words and meanings in a list as people write or export one. Every row gives at least one entry. */
final class ListReader {
    // Byte-order marks, zero-width characters outside an emoji, and the end-of-file mark of old Windows programs.
    private static final Pattern INVISIBLE = Pattern.compile("(?!\\u200D\\p{So})[\\p{Cf}\\x1A]");
    // The fence around a list from a chat, Excel's note of its delimiter, and the settings of an Anki export.
    private static final Pattern MARKUP = Pattern.compile(
            "```\\w*+|\"?sep=.\"?|#(?:separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?):.*");
    // A table's first cell may be "#", "#1", a spreadsheet's "#REF!", or the quoted id of an Anki card.
    private static final Pattern COMMENT =
            Pattern.compile("(?!(?:#\\d*+|#[A-Z/0]++[!?]|#N/A|\"#[^\"\\h]*+\") *+[\\t,;|].*\\p{L})[\\h\"]*+#");

    private final List<Row> rows;
    private final List<Entry> comments = new ArrayList<>();
    private final Choices choices;
    private final boolean json;
    private final boolean alternate;
    private final Headings headings;
    private final List<Row> body;
    private final Columns columns;
    private final int lastColumn;

    /**
     * @param source what to call the list in a refusal
     * @param mostRows reading stops with a refusal past this many
     */
    ListReader(String saved, String source, Choices choices, int mostRows) {
        this.choices = choices;
        String visible = INVISIBLE.matcher(saved).replaceAll("");
        List<String> lines = linesOf(visible, mostRows);
        String text = String.join("\n", lines);
        json = JsonRows.isJson(text);
        List<Row> cut =
                json ? JsonRows.of(text, source, mostRows) : TextRows.of(lines, AnkiExport.in(visible), mostRows);
        requireWithin(mostRows, cut);
        alternate = !json && (choices.alternate() == null ? AlternateLines.in(cut) : choices.alternate());
        rows = alternate ? AlternateLines.joined(cut) : cut;
        headings = new Headings(json ? List.of() : rows);
        body = rows.stream().filter(row -> headings.of(row) == null).toList();
        columns = Columns.of(headings.header(), json ? List.of() : body, choices);
        Row header = headings.header();
        lastColumn = (header == null ? body.stream() : Stream.of(header))
                .mapToInt(row -> row.cells().size() - 1)
                .filter(column -> column > 0)
                .min()
                .orElse(Columns.NONE);
    }

    private static void requireWithin(int most, List<?> rows) {
        if (rows.size() > most) {
            throw ErrorCode.TOO_LARGE.because("words").refusal(RoomList.MOST_WORDS);
        }
    }

    /** Comments become blank lines, so that the others keep their numbers. */
    private List<String> linesOf(String text, int mostComments) {
        List<String> lines = new ArrayList<>();
        // A Korean input method types punctuation and spaces at full width.
        text.replace('，', ',')
                .replace('；', ';')
                .replace('：', ':')
                .replaceAll("[\\h&&[^\\t ]]", " ")
                .lines()
                .forEach(line -> {
                    boolean markup = line.isBlank() || MARKUP.matcher(line).matches();
                    boolean comment = !markup && COMMENT.matcher(line).lookingAt();
                    lines.add(markup || comment ? "" : line);
                    if (comment) {
                        comments.add(new Entry(lines.size(), line, "", "", SkipReason.COMMENT));
                        requireWithin(mostComments, comments);
                    }
                });
        return lines;
    }

    List<Row> body() {
        return body;
    }

    Columns columns() {
        return columns;
    }

    @Nullable
    Row header() {
        return headings.header();
    }

    boolean alternate() {
        return alternate;
    }

    /** In order, with the comments last. The receiver may throw, and so stop the reading at a limit. */
    void forEachEntry(Consumer<Entry> receiver) {
        for (Row row : rows) {
            SkipReason heading = headings.of(row);
            if (heading == null) {
                entriesOf(row).forEach(receiver);
            } else {
                receiver.accept(entriesOf(row).findFirst().orElseThrow().asHeading(row, heading));
            }
        }
        comments.forEach(receiver);
    }

    private Stream<Entry> entriesOf(Row row) {
        if (json || (row.pair() && columns.pairs().isEmpty() && choices.second() != SecondColumn.WORDS)) {
            return Stream.of(Entry.of(row, row.cell(0), row.cell(1)));
        }
        List<Columns.Pair> filled = columns.pairs().stream()
                .filter(pair -> !row.cell(pair.word()).isEmpty()
                        || !row.cell(pair.meaning()).isEmpty())
                .toList();
        if (filled.isEmpty() && (!columns.pairs().isEmpty() || row.texts().isEmpty())) {
            return Stream.of(Entry.of(row, row.cells().size() > 1 ? "" : row.text(), ""));
        }
        return filled.isEmpty()
                ? row.texts().stream().flatMap(cell -> wordsIn(row, cell))
                : filled.stream()
                        .flatMap(pair -> pair.meaning() == Columns.NONE
                                ? wordsIn(row, row.cell(pair.word()))
                                : Stream.of(Entry.of(row, row.cell(pair.word()), meaning(row, pair.meaning()))));
    }

    /** An entry with no meaning beside it may be several words. */
    private Stream<Entry> wordsIn(Row row, String cell) {
        List<String> first = Cells.parts(Cells.start(cell)).limit(3).toList();
        boolean several = first.size() > 1
                && first.stream().allMatch(Cells::hasLetters)
                && (choices.split().test(row.line())
                        || !Cells.isOneEntry(cell)
                        || first.stream().anyMatch(word -> Cells.inOtherScript(word, first.get(0))));
        return several ? Cells.parts(cell).map(word -> Entry.of(row, word, "")) : Stream.of(Entry.of(row, cell, ""));
    }

    /** Quizlet quotes nothing, so a comma in the last column makes further cells. */
    private String meaning(Row row, int column) {
        return column == lastColumn && row.cells().size() > column + 1
                ? String.join(
                        ", ",
                        row.cells().stream()
                                .skip(column)
                                .filter(cell -> !cell.isEmpty())
                                .toList())
                : row.cell(column);
    }
}
