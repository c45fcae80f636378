package tilerace.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.deal.Reading;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.text.ErrorCode;

/**
 * All that a list's author needs to see whether it was understood: every entry, and how the columns were read.
 *
 * @param wordColumn null if every cell holds words
 * @param second how the column beside the words was read, if there is one
 * @param alternate whether every second line was read as the meaning of the line above
 * @param languages up to three that have the letters of most of the foreign entries
 */
public record ListPreview(
        List<Line> entries,
        List<Column> columns,
        @Nullable Integer wordColumn,
        @Nullable Integer meaningColumn,
        @Nullable SecondColumn second,
        boolean alternate,
        List<String> languages) {
    // Those that schools teach most, and in that order where several suit a list. The page can name any other.
    private static final List<String> SUGGESTED =
            List.of("es", "fr", "de", "it", "pt", "ru", "uk", "el", "tr", "pl", "sv");

    /**
     * @param text what to show of it
     * @param word as it is written, if it is a word in any language. A heading or a duplicate may be one.
     * @param reason why it is not played
     * @param foreign true if it has letters that the language has not
     */
    public record Line(
            int line,
            String text,
            @Nullable String word,
            @Nullable String meaning,
            @Nullable SkipReason reason,
            @Nullable Boolean foreign) {}

    /** {@code sample} has its name, if it has one, and its first cells. */
    public record Column(int number, List<String> sample) {}

    /** @throws tilerace.text.Refusal if it is not text, or at the first limit that it passes */
    public static ListPreview read(byte[] saved, Choices choices, Alphabet alphabet) {
        SavedText file = SavedText.of(saved)
                .orElseThrow(() -> ErrorCode.BAD_WORD_LIST.because("workbook").refusal());
        if (!file.sure() && file.text().chars().anyMatch(c -> c > 0x7F)) {
            throw ErrorCode.BAD_WORD_LIST.because("unsure").refusal();
        }
        var reader = new ListReader(file.text(), "JSON", choices, 2 * RoomList.MOST_WORDS);
        var judge = new Judge(alphabet);
        reader.forEachEntry(judge::add);
        judge.lines.sort(Comparator.comparingInt(Line::line));

        Columns columns = reader.columns();
        Columns.Pair first = columns.pairs().isEmpty() || columns.second() == SecondColumn.WORDS
                ? new Columns.Pair(Columns.NONE, Columns.NONE)
                : columns.pairs().get(0);
        return new ListPreview(
                judge.lines,
                columns.withText().stream()
                        .map(column -> column(reader, column))
                        .toList(),
                first.word() == Columns.NONE ? null : first.word() + 1,
                first.meaning() == Columns.NONE ? null : first.meaning() + 1,
                columns.second(),
                reader.alternate(),
                List.of());
    }

    public ListPreview withLanguages() {
        List<String> foreign = entries.stream()
                .filter(entry -> entry.foreign() != null)
                .map(Line::word)
                .flatMap(Stream::ofNullable)
                .limit(50)
                .toList();
        List<String> suiting = SUGGESTED.stream()
                .filter(language ->
                        Cells.most(foreign, word -> Alphabet.of(language).writes(word)))
                .sorted(Comparator.comparingLong(language ->
                        -foreign.stream().filter(Alphabet.of(language)::writes).count()))
                .limit(3)
                .toList();
        return new ListPreview(entries, columns, wordColumn, meaningColumn, second, alternate, suiting);
    }

    private static Column column(ListReader reader, int column) {
        return new Column(
                column + 1,
                Stream.concat(Stream.ofNullable(reader.header()), reader.body().stream())
                        .map(row -> row.cell(column))
                        .filter(cell -> !cell.isEmpty())
                        .limit(2)
                        .map(Entry::excerpt)
                        .toList());
    }

    /** Says of each entry whether it can be played, and counts them against the limits. */
    private static final class Judge {
        private final Alphabet alphabet;
        private final List<Line> lines = new ArrayList<>();
        private final Set<String> seen = new HashSet<>();
        private int skipped;

        Judge(Alphabet alphabet) {
            this.alphabet = alphabet;
        }

        void add(Entry entry) {
            String meaning = OwnWord.normalized(Entry.oneLine(entry.meaning()), Normalizer.Form.NFC);
            Reading reading = OwnWord.read(entry.word(), alphabet);
            SkipReason flaw = flaw(entry, meaning, reading);
            boolean isWord = flaw == null || (flaw == SkipReason.LETTERS && OwnWord.isWords(entry.word()));
            SkipReason reason = entry.heading() != null ? entry.heading() : flaw;
            if (reason == null && !seen.add(reading.key())) {
                reason = SkipReason.DUPLICATE;
            }
            if (seen.size() > RoomList.MOST_WORDS) {
                throw ErrorCode.TOO_LARGE.because("words").refusal(RoomList.MOST_WORDS);
            }
            if (reason != null && !reason.isExpected() && ++skipped > RoomList.MOST_WORDS) {
                throw ErrorCode.TOO_LARGE.because("skipped").refusal(RoomList.MOST_WORDS);
            }
            boolean foreign = isWord && (flaw != null || !reading.alphabet().writes(entry.word()));
            lines.add(new Line(
                    entry.line(),
                    Entry.excerpt(entry.text()),
                    isWord ? entry.word() : null,
                    meaning.isEmpty() ? null : isWord ? meaning : Entry.excerpt(meaning),
                    reason,
                    foreign ? true : null));
        }

        private static @Nullable SkipReason flaw(Entry entry, String meaning, Reading reading) {
            if ((entry.word() + meaning).indexOf(Cells.UNREADABLE) >= 0) {
                return SkipReason.ENCODING;
            }
            if (entry.word().isEmpty()) {
                return SkipReason.NO_WORD;
            }
            if (meaning.codePointCount(0, meaning.length()) > OwnWord.LONGEST_MEANING) {
                return SkipReason.MEANING;
            }
            Reading.Flaw flaw = reading.flaw();
            return flaw == null ? null : SkipReason.valueOf(flaw.name());
        }
    }
}
