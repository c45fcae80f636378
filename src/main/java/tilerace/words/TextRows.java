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

/** Cuts lines into rows and cells: as a table if most have the same delimiter, or else one by one. */
final class TextRows {
    private static final int SAMPLE = 200;
    private static final String PAIR = "pair";
    private static final String BY_A_SIGN =
            "(?<=\\S)(?:(?<!,)\\h++-++>?\\h*+|-\\h++|\\h*+(?:[–—=→>]++|/{2,}+|:++(?!\\d))\\h*+)(?=\\S)";
    // "apple (a fruit)", but not "amigo(a)"
    private static final String BEFORE_LAST_BRACKET = "(?<=\\p{L})(?!\\([a-z]{1,3}\\))\\h*+(?=\\([^()]*+\\)$)";
    // "apple (n.) a fruit", "apple [ǽpl] a fruit"
    private static final String AFTER_A_NOTE =
            "(?<=\\.\\)|\\((?:n|v|adj|adv|noun|verb|adjective|adverb)\\)|\\])\\h++(?=\\p{L})";
    private static final String LATIN_THEN_OTHER =
            "(?<=[\\p{IsLatin})\\]]|[a-z]\\.)(?:\\h++|-)" + "(?=~?[\\p{L}&&[^\\p{IsLatin}\\p{IsCommon}]])";
    private static final String OTHER_THEN_LATIN =
            "(?<=[\\p{IsHangul}\\p{IsCyrillic}\\p{IsGreek}])(?:\\h++|-)(?=\\p{IsLatin})";
    private static final Pattern SEPARATOR =
            Pattern.compile("(?<delimiter>[,;|])|" + BY_A_SIGN + "|" + BEFORE_LAST_BRACKET + "|" + AFTER_A_NOTE
                    + "|(?<script>" + LATIN_THEN_OTHER + "|" + OTHER_THEN_LATIN + ")");
    private static final Pattern QUOTED_START = Pattern.compile("^\"[^\"]*+\"?");
    private static final Pattern BRACKETED = Pattern.compile("\\(([^()]*+)\\)");

    private TextRows() {}

    /** Stops at the first row past {@code most}. */
    static List<Row> of(List<String> lines, AnkiExport anki, int most) {
        List<String> filled =
                lines.stream().filter(line -> !line.isBlank()).limit(SAMPLE).toList();
        if (filled.size() == 1 && hasRowsOnOneLine(filled.get(0))) {
            int line = lines.indexOf(filled.get(0)) + 1;
            return of(List.of(filled.get(0).split(";", -1)), anki, most).stream()
                    .map(row -> new Row(line, row.text(), row.cells(), row.pair()))
                    .toList();
        }
        String usual = usualSeparator(filled);
        return usual.equals(PAIR) ? lineByLine(lines, most) : table(lines, usual, anki, most);
    }

    /** Quizlet can put a semicolon between its cards. */
    private static boolean hasRowsOnOneLine(String line) {
        List<String> cards = Stream.of(line.split(";", SAMPLE))
                .filter(card -> !card.isBlank())
                .toList();
        return cards.size() > 1
                && cards.stream().allMatch(card -> firstSeparator(card).isPresent());
    }

    private static String usualSeparator(List<String> lines) {
        Map<String, Integer> votes = new HashMap<>();
        lines.forEach(line -> firstSeparator(line).ifPresent(separator -> votes.merge(separator, 1, Integer::sum)));
        // The first wins a tie.
        return Stream.of("\t", "|", PAIR, ";", ",")
                .filter(votes::containsKey)
                .reduce((best, next) -> votes.getOrDefault(next, 0) > votes.getOrDefault(best, 0) ? next : best)
                .orElse(PAIR);
    }

    /** A meaning may hold any punctuation, so only the separator next to the word counts. */
    private static Optional<String> firstSeparator(String line) {
        String rest =
                QUOTED_START.matcher(Cells.unmarked(Cells.start(line)).strip()).replaceFirst("");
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
                List<String> cells = anki.fields(record.toList());
                if (record.size() == 1 && cells.size() == 1 && !cells.get(0).contains("\n")) {
                    line(line, cells.get(0)).ifPresent(rows::add);
                } else {
                    row(line, lines.get(line - 1).strip(), cells).ifPresent(rows::add);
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
    private static Optional<Row> line(int number, String line) {
        String text = line.strip();
        if (text.chars().allMatch(c -> c >= 'a' && c <= 'z')) {
            // Most lines of a long list are like this, and need no search.
            return row(number, text, List.of(text));
        }
        String start = Cells.start(text);
        Matcher separator = SEPARATOR.matcher(start);
        separator.region(start.length() - Cells.unmarked(start).length(), start.length());
        boolean found = separator.find();
        // A comma may be part of the word, as in "go, went - 가다".
        while (found && separator.group("delimiter") != null) {
            found = separator.find();
        }
        if (found) {
            String word = text.substring(0, separator.start()).strip();
            String meaning = text.substring(separator.end());
            if (separator.group("script") == null || !areWordsOfBothScripts(meaning, word)) {
                Matcher bracketed = BRACKETED.matcher(meaning);
                return Optional.of(
                        new Row(number, text, List.of(word, bracketed.matches() ? bracketed.group(1) : meaning), true));
            }
        }
        return row(
                number,
                text,
                Stream.of(text.split("[,;|\\t]")).map(String::strip).toList());
    }

    /** A line of dashes under a title is no row. */
    private static Optional<Row> row(int line, String text, List<String> cells) {
        boolean filled =
                cells.stream().flatMapToInt(String::chars).anyMatch(c -> Character.isLetterOrDigit(c) || c > 0x7F);
        return filled ? Optional.of(new Row(line, text, cells, false)) : Optional.empty();
    }

    /** In "apple 사과 lemon", the first script comes back, so the rest is no meaning. */
    private static boolean areWordsOfBothScripts(String rest, String first) {
        return Cells.parts(Cells.start(rest))
                .anyMatch(word -> word.length() > 2 && Cells.hasLetters(word) && !Cells.inOtherScript(word, first));
    }
}
