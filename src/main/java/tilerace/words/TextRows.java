package tilerace.words;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Cuts text into rows and cells: as a table if most lines have the same delimiter, or else line by line. */
final class TextRows {
    private static final int SAMPLE = 500;
    private static final String PAIR = "pair";
    private static final String LATIN_THEN_OTHER =
            "(?<=[A-Za-z)\\]]|[a-z]\\.)(?:\\h++|-)(?=~?[\\p{L}&&[^\\p{IsLatin}\\p{IsCommon}]])";
    private static final String HANGUL_THEN_LATIN = "(?<=\\p{IsHangul})(?:\\h++|-)(?=[A-Za-z])";
    private static final String BEFORE_LAST_BRACKET = "(?<=\\p{L})\\h*+(?=\\([^()]*+\\)$)";
    private static final Pattern SEPARATOR = Pattern.compile("(?<delimiter>[,;|])|(?<=\\S)(?:\\h++-++>?\\h*+|-\\h++"
            + "|\\h*+(?:[–—=→]++>?|:(?!\\d))\\h*+)(?=\\S)|" + BEFORE_LAST_BRACKET + "|(?<script>" + LATIN_THEN_OTHER
            + "|" + HANGUL_THEN_LATIN
            + ")");
    private static final Pattern QUOTED_START = Pattern.compile("^\"[^\"]*+\"?");
    private static final Pattern EXCEL_DELIMITER_HINT = Pattern.compile("\"?sep=.\"?");
    private static final Pattern BRACKETED = Pattern.compile("\\(([^()]*+)\\)");
    // Byte-order marks, zero-width characters, and the end-of-file mark of old Windows programs.
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A]");
    private static final Pattern COMMENT = Pattern.compile("[\\h\"]*#");

    private TextRows() {}

    static String visible(String text) {
        return INVISIBLE.matcher(text).replaceAll("");
    }

    static boolean isComment(String line) {
        return COMMENT.matcher(line).lookingAt();
    }

    /** Stops at the first row past {@code most}. */
    static List<Row> of(String saved, int most) {
        // A Korean input method types punctuation and spaces at full width.
        String text = visible(saved)
                .replace('，', ',')
                .replace('；', ';')
                .replace('：', ':')
                .replaceAll("[\\h&&[^\\t ]]", " ");
        // Comments become blank lines, so that the others keep their numbers.
        List<String> lines = text.lines()
                .map(line ->
                        isComment(line) || EXCEL_DELIMITER_HINT.matcher(line).matches() ? "" : line)
                .toList();
        AnkiExport anki = AnkiExport.in(text);
        return usualDelimiter(lines)
                .map(delimiter -> table(lines, delimiter, anki, most))
                .orElseGet(() -> lineByLine(lines, most));
    }

    private static Optional<String> usualDelimiter(List<String> lines) {
        Map<String, Integer> votes = new HashMap<>();
        lines.stream()
                .filter(line -> !line.isBlank())
                .limit(SAMPLE)
                .map(Cells::start)
                .forEach(line -> firstSeparator(line).ifPresent(separator -> votes.merge(separator, 1, Integer::sum)));
        // The first wins a tie.
        return Stream.of("\t", "|", PAIR, ";", ",")
                .filter(votes::containsKey)
                .reduce((best, next) -> votes.getOrDefault(next, 0) > votes.getOrDefault(best, 0) ? next : best)
                .filter(separator -> !separator.equals(PAIR));
    }

    /** A meaning may hold any punctuation, so only the separator next to the word counts. */
    private static Optional<String> firstSeparator(String line) {
        String rest = QUOTED_START.matcher(Cells.unmarked(line).strip()).replaceFirst("");
        if (rest.contains("\t")) {
            return Optional.of("\t");
        }
        Matcher separator = SEPARATOR.matcher(rest);
        return separator.find()
                ? Optional.ofNullable(separator.group("delimiter")).or(() -> Optional.of(PAIR))
                : Optional.empty();
    }

    private static List<Row> table(List<String> lines, String delimiter, AnkiExport anki, int most) {
        var format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true);
        try {
            return records(lines, format.get(), anki, most);
        } catch (UncheckedIOException quoteNeverClosed) {
            // Text that is pasted or typed quotes nothing, so a meaning in it may start with a quotation mark.
            return records(lines, format.setQuote(null).get(), anki, most);
        }
    }

    private static List<Row> records(List<String> lines, CSVFormat format, AnkiExport anki, int most) {
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(String.join("\n", lines), format)) {
            int line = 1;
            for (CSVRecord record : parser) {
                var row = new Row(line, lines.get(line - 1).strip(), anki.fields(record.toList()), false);
                if (record.size() == 1 && !row.cell(0).contains("\n")) {
                    line(line, row.cell(0)).ifPresent(rows::add);
                } else if (!row.filled().isEmpty()) {
                    rows.add(row);
                }
                if (rows.size() > most) {
                    break;
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows;
    }

    private static List<Row> lineByLine(List<String> lines, int most) {
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < lines.size() && rows.size() <= most; i++) {
            line(i + 1, lines.get(i)).ifPresent(rows::add);
        }
        return rows;
    }

    /** One line by itself: a word and its meaning, or cells. */
    static Optional<Row> line(int number, String line) {
        String text = line.strip();
        Matcher separator = SEPARATOR.matcher(text);
        int afterMark = text.length() - Cells.unmarked(text).length();
        if (separator.region(afterMark, text.length()).find() && separator.group("delimiter") == null) {
            String word = text.substring(0, separator.start()).strip();
            String meaning = text.substring(separator.end());
            if (separator.group("script") == null || !areWordsOfBothScripts(meaning, word)) {
                Matcher bracketed = BRACKETED.matcher(meaning);
                return Optional.of(
                        new Row(number, text, List.of(word, bracketed.matches() ? bracketed.group(1) : meaning), true));
            }
        }
        List<String> cells =
                Stream.of(text.split("[,;|\\t]")).map(String::strip).toList();
        return Optional.of(new Row(number, text, cells, false))
                .filter(row -> !row.filled().isEmpty());
    }

    /** In "apple 사과 lemon", the first script comes back, so the rest is no meaning. */
    private static boolean areWordsOfBothScripts(String rest, String first) {
        return Cells.words(rest).stream().anyMatch(word -> Cells.isOneWord(word) && !Cells.inOtherScript(word, first));
    }
}
