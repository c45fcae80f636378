package tilerace.words;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A list's rows, divided into the titles at the top, the header if there is one, and the entries.
 *
 * <p>{@link PlainTitles} does the same for a plain list of one known length, where a word of another length can only be a
 * title or a mistake.
 */
record Titles(List<Row> titles, @Nullable Header header, List<Row> body) {
    private static final int MOST_TITLES = 5;
    // Enough rows to see how the list is written.
    private static final int SAMPLE = 30;
    private static final Pattern WITH_NUMBER = Pattern.compile("\\d++|\\p{Lu}\\p{L}*+\\d++|\\d++\\p{L}++");
    private static final Set<String> TITLE_WORDS =
            Set.of("words", "vocabulary", "spelling", "list", "단어", "단어장", "영단어", "목록", "어휘", "낱말");

    static Titles above(List<Row> rows) {
        if (rows.size() == 1 && new Header(rows.get(0)).isCertain()) {
            return new Titles(List.of(), new Header(rows.get(0)), List.of());
        }
        int titles = 0;
        for (int i = 0; i < rows.size() - 1 && i <= MOST_TITLES; i++) {
            Row row = rows.get(i);
            List<Row> below = rows.subList(i + 1, Math.min(rows.size(), i + 1 + SAMPLE));
            // Above the header of a table, a lone cell is a title whatever it says.
            boolean onlyTitlesAbove = rows.subList(titles, i).stream()
                    .allMatch(above -> above.filled().size() < row.filled().size());
            if (onlyTitlesAbove && Header.isOne(row, below) && !isTitleOfHeader(row, below)) {
                return new Titles(rows.subList(0, i), new Header(row), rows.subList(i + 1, rows.size()));
            }
            if (titles == i && i < MOST_TITLES && (isTitle(row, below) || isTitleOfHeader(row, below))) {
                titles++;
            }
        }
        return new Titles(rows.subList(0, titles), null, rows.subList(titles, rows.size()));
    }

    private static boolean isTitleOfHeader(Row row, List<Row> below) {
        return !new Header(row).isCertain()
                && new Header(below.get(0)).isCertain()
                && row.filled().size() == 1;
    }

    private static boolean isTitle(Row row, List<Row> below) {
        if (Cells.most(below, Row::numbered)) {
            return !row.numbered();
        }
        if (readsLikeATitle(row)) {
            return !Cells.most(below, Titles::readsLikeATitle);
        }
        if (row.filled().size() > 1) {
            return false;
        }
        String text = row.firstText();
        boolean rowsAreWider = Cells.most(below, other -> other.filled().size() > 1);
        if (Cells.isPhrase(text)) {
            return below.size() > 1 && Cells.most(below, other -> !Cells.isPhrase(other.firstText()));
        }
        boolean standsOut =
                isCapitalised(text) || Cells.most(below, other -> Cells.inOtherScript(text, other.firstText()));
        return standsOut && (rowsAreWider || isSetApart(row, below));
    }

    /** Such as "Animals:", "[Animals]", "Week 3" or "Spelling words". */
    private static boolean readsLikeATitle(Row row) {
        List<String> words = Cells.words(Cells.start(row.firstText()));
        return row.text().endsWith(":")
                || row.text().startsWith("[")
                || words.stream().anyMatch(word -> WITH_NUMBER.matcher(word).matches())
                || (words.size() > 1
                        && words.stream().anyMatch(word -> TITLE_WORDS.contains(word.toLowerCase(Locale.ROOT))));
    }

    /** Whether a blank line follows it, in a list that has none between its entries. */
    private static boolean isSetApart(Row row, List<Row> below) {
        return below.size() > 1
                && below.get(0).line() > row.line() + 1
                && below.get(1).line() == below.get(0).line() + 1;
    }

    static boolean isCapitalised(String text) {
        return !text.isEmpty() && Character.isUpperCase(text.charAt(0));
    }
}
