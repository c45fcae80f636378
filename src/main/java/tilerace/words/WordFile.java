package tilerace.words;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.Shape;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

/**
 * A word list that is read at the start. A word's position decides its day, so an entry that can't be used stops the
 * start rather than being skipped.
 */
record WordFile(Path file, Shape shape, FileOptions options) {
    private static final int MOST_BYTES = 10 * 1024 * 1024;

    /** The words in lower case, with their order and their repeats. */
    List<String> words() {
        String text = SavedText.of(bytes())
                .orElseThrow(() -> ErrorCode.BAD_WORD_LIST.because("binary").refusal(file))
                .text();
        ListReader reader = reader(text, null);
        // Where the columns are full of fitting words, taking one for meanings would move the others to other days.
        if (reader.columns().second() == SecondColumn.MEANINGS && Cells.most(reader.body(), this::hasOnlyWords)) {
            reader = reader(text, SecondColumn.WORDS);
        }
        List<Entry> entries = new ArrayList<>();
        reader.forEachEntry(entries::add);
        entries.removeIf(entry -> entry.heading() == SkipReason.COMMENT);
        List<String> words = wordsOf(entries);
        if (reader.columns().second() == SecondColumn.MEANINGS) {
            options.note("meanings", file);
        }
        return words;
    }

    private ListReader reader(String text, @Nullable SecondColumn second) {
        return new ListReader(
                text, file.toString(), new Choices(second, null, null, false, line -> true), Integer.MAX_VALUE);
    }

    private boolean hasOnlyWords(Row row) {
        return !row.pair() && row.texts().stream().flatMap(Cells::parts).allMatch(shape::fits);
    }

    private List<String> wordsOf(List<Entry> entries) {
        List<String> words = new ArrayList<>();
        int otherLengths = 0;
        boolean anyFits = entries.stream().anyMatch(entry -> shape.fits(entry.word()));
        for (Entry entry : entries) {
            boolean alone = entry.text().equals(entry.word());
            if (shape.fits(entry.word()) && (entry.heading() == null || alone)) {
                words.add(entry.word().toLowerCase(Locale.ROOT));
                if (entry.heading() != null) {
                    note("kept", entry.line(), entry.text());
                }
            } else if (entry.heading() != null || (anyFits && entry.equals(entries.get(0)) && isTitle(entries))) {
                note("skipped", entry.line(), entry.text());
            } else if (hasOtherLength(entry) && options.skipOtherLengths()) {
                otherLengths++;
            } else {
                throw refusal(entry, words.isEmpty());
            }
        }
        if (words.isEmpty()) {
            throw ErrorCode.BAD_WORD_LIST
                    .because(otherLengths == 0 ? "empty" : "onlyOtherLengths")
                    .refusal(file, shape.length());
        }
        if (otherLengths > 0) {
            options.note("otherLengths", file, otherLengths, words.size());
        }
        return words;
    }

    /** A lone first word that does not fit is a title, unless it may be a typing mistake, as "helo" is. */
    private boolean isTitle(List<Entry> entries) {
        String word = entries.get(0).word();
        return entries.get(1).line() > entries.get(0).line()
                && (Cells.isCapitalised(word)
                        || ColumnName.of(word) != ColumnName.UNKNOWN
                        || Cells.inOtherScript(word, entries.get(1).word())
                        || Math.abs(shape.alphabet().tiles(word).orElse(word).length() - shape.length()) > 2);
    }

    private boolean hasOtherLength(Entry entry) {
        return !entry.word().isEmpty() && shape.alphabet().tiles(entry.word()).isPresent();
    }

    private Refusal refusal(Entry entry, boolean mayBeTitle) {
        String advice;
        if (hasOtherLength(entry)) {
            advice = mayBeTitle ? "lengthOrTitle" : "length";
        } else if (entry.word().chars().anyMatch(c -> c > 0x7F)) {
            advice = "encoding";
        } else {
            advice = mayBeTitle ? "entryOrTitle" : "entry";
        }
        int korean = shape.alphabet().language().equals("ko") ? 1 : 0;
        return ErrorCode.BAD_WORD_LIST
                .because(advice)
                .refusal(file, entry.line(), quoted(entry.text()), korean, shape.length(), options.skipOption());
    }

    private void note(String key, int line, String text) {
        options.note(key, file, line, quoted(text));
    }

    private static String quoted(String text) {
        return '"' + Entry.excerpt(text) + '"';
    }

    private byte[] bytes() {
        if (Files.isDirectory(file)) {
            throw ErrorCode.BAD_WORD_LIST.because("folder").refusal(file);
        }
        try (InputStream content = Files.newInputStream(file)) {
            byte[] bytes = content.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw ErrorCode.BAD_WORD_LIST.because("large").refusal(file);
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw ErrorCode.BAD_WORD_LIST.because("missing").refusal(file);
        } catch (IOException e) {
            throw ErrorCode.BAD_WORD_LIST.because("unreadable").refusal(file);
        }
    }
}
