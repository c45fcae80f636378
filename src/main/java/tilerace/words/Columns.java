package tilerace.words;

import static tilerace.words.Cells.most;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a table hold words, and which their meanings. Columns count from 0.
 *
 * @param withText the columns that have letters in any row
 * @param pairs more than one for tables that stand side by side, and none if every cell holds words
 * @param second how the column beside the words is read, or null if there is none
 */
record Columns(
        List<Integer> withText, List<Pair> pairs, @Nullable SecondColumn second) {
    static final int NONE = -1;
    static final int MOST = 50;
    // Enough rows to see what each column holds.
    private static final int SAMPLE = 100;

    private static final Pattern IN_AN_ID = Pattern.compile("[\\d#$%&*+<=>@^_{|}`]");

    record Pair(int word, int meaning) {}

    static Columns of(@Nullable Row header, List<Row> body, Choices choices) {
        int width = body.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        List<Integer> withText = IntStream.range(0, Math.min(MOST, width))
                .filter(column -> body.stream().anyMatch(row -> Cells.hasLetters(row.cell(column))))
                .boxed()
                .toList();
        var table = new Sample(header, body.subList(0, Math.min(SAMPLE, body.size())));
        List<Integer> usable = table.usable(withText);
        if (usable.isEmpty() && choices.wordColumn() == null) {
            return new Columns(withText, List.of(), null);
        }
        int word = choices.wordColumn() == null ? table.wordColumn(usable) : choices.wordColumn() - 1;
        int meaning = choices.meaningColumn() == null ? table.beside(word, usable) : choices.meaningColumn() - 1;
        boolean picked = choices.wordColumn() != null || choices.meaningColumn() != null;
        List<Pair> pairs =
                picked ? List.of(new Pair(word, meaning)) : table.sideBySide(usable, new Pair(word, meaning));
        if (meaning == NONE) {
            // Without a header, a word that has slipped into another column must not be lost.
            return new Columns(withText, picked || header != null ? pairs : List.of(), null);
        }
        boolean moreWords = choices.second() == null
                ? !picked && table.holdsOnlyWords(usable, word, meaning)
                : choices.second() == SecondColumn.WORDS;
        if (!moreWords) {
            return new Columns(withText, pairs, SecondColumn.MEANINGS);
        }
        List<Pair> named = usable.stream().map(column -> new Pair(column, NONE)).toList();
        return new Columns(withText, header == null ? List.of() : named, SecondColumn.WORDS);
    }

    private record Sample(@Nullable Row header, List<Row> rows) {
        /** Leaves out numbers, columns that are named as something else, and categories, which repeat themselves. */
        List<Integer> usable(List<Integer> withText) {
            List<Integer> columns = withText.stream()
                    .filter(column -> name(column) != ColumnName.OTHER && most(cells(column), Cells::hasLetters))
                    .toList();
            long longest = columns.stream().mapToLong(this::distinct).max().orElse(0);
            return columns.stream()
                    .filter(column -> name(column) != ColumnName.UNKNOWN
                            || distinct(column) * 2
                                    > Math.min(longest, cells(column).size()))
                    .toList();
        }

        int wordColumn(List<Integer> usable) {
            // A column that is named so holds the words even if it is empty. The meanings must not take their place.
            return first(IntStream.range(0, MOST).boxed().toList(), column -> name(column) == ColumnName.WORDS)
                    .or(() -> first(usable, column -> name(column) == ColumnName.PERHAPS_WORDS))
                    .or(() -> first(usable, column -> name(column) != ColumnName.MEANINGS && holdsEntries(column)))
                    .orElse(usable.get(0));
        }

        int beside(int word, List<Integer> usable) {
            List<Integer> others = usable.stream()
                    .filter(column -> column != word && !hasNameOf(column, word))
                    .toList();
            List<Integer> later =
                    others.stream().filter(column -> column > word).toList();
            return first(later, column -> name(column) == ColumnName.MEANINGS)
                    .or(() -> first(others, column -> name(column) == ColumnName.MEANINGS))
                    .or(() -> first(others, column -> name(column) == ColumnName.PERHAPS_WORDS))
                    .or(() -> first(later, column -> inOtherScript(column, word)))
                    .or(() -> later.stream().findFirst())
                    .or(() -> others.stream().reduce((earlier, next) -> next))
                    // Meanings may repeat, as in "apple, fruit" and "pear, fruit", and are no words for that.
                    .or(() -> Optional.of(word + 1)
                            .filter(next -> header == null && most(rows, row -> Cells.hasLetters(row.cell(next)))))
                    .orElse(NONE);
        }

        /** Another table starts where the name of the words' column comes again, or else their script. */
        List<Pair> sideBySide(List<Integer> usable, Pair first) {
            List<Pair> pairs = new ArrayList<>(List.of(first));
            for (int column : usable) {
                boolean again = header == null
                        ? first.meaning() > first.word()
                                && usable.contains(column + first.meaning() - first.word())
                                && inOtherScript(column + first.meaning() - first.word(), column)
                                && !inOtherScript(column, first.word())
                                && most(cells(column), Cells::isOneWord)
                        : hasNameOf(column, first.word());
                if (again && column > Math.max(first.word(), first.meaning())) {
                    pairs.add(
                            new Pair(column, first.meaning() == NONE ? NONE : column + first.meaning() - first.word()));
                }
            }
            return pairs;
        }

        /** Two even columns are words and meanings. One line, or ragged or wider rows of single words, are not. */
        boolean holdsOnlyWords(List<Integer> usable, int word, int meaning) {
            if (header != null || most(rows, Row::pair)) {
                return false;
            }
            if (rows.size() == 1) {
                return usable.size() > 2
                        ? usable.size() % 2 == 1 || !inOtherScript(meaning, word)
                        : !rows.get(0).text().contains("\t")
                                && !inOtherScript(meaning, word)
                                && Cells.isOneWord(rows.get(0).cell(meaning));
            }
            return !most(rows, row -> row.texts().size() == 2)
                    && usable.stream()
                            .allMatch(column -> most(cells(column), Cells::isOneWord) && !inOtherScript(column, word));
        }

        /** Neither sentences nor ids, such as those of Anki's cards. */
        private boolean holdsEntries(int column) {
            return most(
                    cells(column),
                    cell -> Cells.parts(Cells.start(cell)).limit(5).count() < 5
                            && !IN_AN_ID.matcher(Cells.word(cell)).find());
        }

        private boolean inOtherScript(int column, int word) {
            List<Row> filled =
                    rows.stream().filter(row -> !row.cell(column).isEmpty()).toList();
            return most(filled, row -> Cells.inOtherScript(row.cell(column), row.cell(word)));
        }

        private boolean hasNameOf(int column, int other) {
            return header != null && lettersOf(header.cell(column)).equals(lettersOf(header.cell(other)));
        }

        private ColumnName name(int column) {
            return header == null ? ColumnName.UNKNOWN : ColumnName.of(header.cell(column));
        }

        private long distinct(int column) {
            return cells(column).stream().map(Sample::lettersOf).distinct().count();
        }

        private List<String> cells(int column) {
            return rows.stream()
                    .map(row -> row.cell(column))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
        }

        /** "day 1" and "day 2" are one category, and "word 1" and "word 2" one name. */
        private static String lettersOf(String cell) {
            return Cells.start(cell).replaceAll("[\\d\\h]", "");
        }

        private static Optional<Integer> first(List<Integer> columns, Predicate<Integer> test) {
            return columns.stream().filter(test).findFirst();
        }
    }
}
