package tilerace.words;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tilerace.game.wordle.Shape;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

/**
 * A word list that is read at the start. A word's position decides its day, so an entry that can't be used stops the
 * start rather than being skipped.
 */
record WordFile(Path file, Shape shape, FileOptions options) {
    private static final int MOST_BYTES = 10 * 1024 * 1024;

    /**
     * The words in lower case, with their order and their repeats. A plain list is read entry by entry, so that no guess
     * at its columns can move a word to another day. Any other file goes to {@link ListReader}.
     */
    List<String> words() {
        String text = text();
        List<PlainLine> lines = linesWithEntries(text);
        int titles = new PlainTitles(shape).length(lines);
        // Where nothing but titles is left, they were meant as words.
        int start = titles == lines.size() ? 0 : titles;
        List<PlainLine> body = lines.subList(start, lines.size());
        if (body.isEmpty()) {
            throw ErrorCode.BAD_WORD_LIST.because("empty").refusal(file);
        }
        if (JsonRows.isJson(TextRows.visible(text)) || !body.get(0).hasOnlyWordsOf(shape)) {
            return wordsOf(ListReader.read(text, file.toString(), null, Integer.MAX_VALUE), 0);
        }
        lines.subList(0, start).forEach(title -> note("skipped", title.number(), title.text()));
        return body.stream().allMatch(line -> line.hasOnlyWordsOf(shape))
                ? everyEntry(body)
                : wordsOf(
                        ListReader.read(text, file.toString(), null, Integer.MAX_VALUE),
                        body.get(0).number());
    }

    private static List<PlainLine> linesWithEntries(String text) {
        List<String> saved = text.lines().toList();
        return IntStream.range(0, saved.size())
                .mapToObj(index -> PlainLine.of(index + 1, saved.get(index)))
                .filter(line -> !line.cells().isEmpty())
                .toList();
    }

    /** A file of nothing but fitting words has no columns to tell apart, however it is laid out. */
    private List<String> everyEntry(List<PlainLine> body) {
        List<String> words = body.stream()
                .flatMap(line -> line.entries().stream())
                .map(entry -> entry.toLowerCase(Locale.ROOT))
                .toList();
        if (words.get(0).equals("words")) {
            note("kept", body.get(0).number(), body.get(0).text());
        }
        return words;
    }

    private List<String> wordsOf(ListReader.Result list, int firstLine) {
        List<String> words = new ArrayList<>();
        int otherLengths = 0;
        for (Entry entry : list.entries()) {
            if (entry.line() < firstLine) {
                continue;
            }
            if (entry.problem() == SkipReason.TITLE) {
                note("skipped", entry.line(), entry.text());
            } else if (entry.problem() == null && shape.fits(entry.word())) {
                words.add(entry.word());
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
        if (list.second() == SecondColumn.MEANINGS) {
            options.note("meanings", file);
        }
        if (otherLengths > 0) {
            options.note("otherLengths", file, otherLengths, words.size());
        }
        return words;
    }

    private boolean hasOtherLength(Entry entry) {
        return entry.problem() == null && shape.alphabet().tiles(entry.word()).isPresent();
    }

    private Refusal refusal(Entry entry, boolean mayBeTitle) {
        String advice;
        if (hasOtherLength(entry)) {
            advice = mayBeTitle ? "lengthOrTitle" : "length";
        } else if (entry.problem() == SkipReason.LETTERS || entry.problem() == SkipReason.ENCODING) {
            advice = "encoding";
        } else {
            advice = mayBeTitle ? "entryOrTitle" : "entry";
        }
        int korean = shape.alphabet().isKorean() ? 1 : 0;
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

    private String text() {
        SavedText saved = SavedText.of(bytes());
        if (saved.binary() || !saved.recognised()) {
            throw ErrorCode.BAD_WORD_LIST.because("binary").refusal(file);
        }
        return saved.text();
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
