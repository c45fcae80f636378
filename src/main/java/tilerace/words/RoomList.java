package tilerace.words;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;

/**
 * A list that a host has pasted or picked for one room. It has no calendar to upset, so what can't be played is skipped
 * and reported.
 *
 * @param second how a second column was read, if there is one
 */
public record RoomList(
        List<OwnWord> words,
        List<Skipped> skipped,
        @Nullable SecondColumn second) {
    public static final int MOST_BYTES = 512 * 1024;
    public static final int MOST_WORDS = 2_000;

    public record Skipped(int line, String text, SkipReason reason) {}

    /**
     * @param second how to read a second column, or null to judge by what it holds
     * @throws tilerace.game.Refusal if it is too large, is not text, or has no usable word
     */
    public static RoomList read(byte[] saved, @Nullable SecondColumn second) {
        if (saved.length > MOST_BYTES) {
            throw ErrorCode.TOO_LARGE.because("bytes").refusal(MOST_BYTES / 1024);
        }
        ListReader.Result result = ListReader.read(textOf(saved), "JSON", second, 2 * MOST_WORDS);
        List<OwnWord> words = new ArrayList<>();
        List<Skipped> skipped = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Entry entry : result.entries()) {
            problem(entry, seen)
                    .ifPresentOrElse(
                            reason -> skipped.add(new Skipped(entry.line(), Entry.excerpt(entry.text()), reason)),
                            () -> words.add(ownWord(entry)));
        }
        if (words.isEmpty()) {
            throw noUsableWord(skipped);
        }
        if (words.size() > MOST_WORDS) {
            throw ErrorCode.TOO_LARGE.because("words").refusal(MOST_WORDS);
        }
        if (skipped.size() > MOST_WORDS) {
            throw ErrorCode.TOO_LARGE.because("skipped").refusal(MOST_WORDS, skipped.size());
        }
        return new RoomList(List.copyOf(words), List.copyOf(skipped), result.second());
    }

    private static OwnWord ownWord(Entry entry) {
        return new OwnWord(entry.word(), entry.meaning().isEmpty() ? null : entry.meaning());
    }

    private static String textOf(byte[] bytes) {
        SavedText saved = SavedText.of(bytes);
        if (saved.binary()) {
            throw ErrorCode.BAD_WORD_LIST.because("workbook").refusal();
        }
        if (!saved.recognised()) {
            List<String> lines = saved.text().lines().toList();
            int doubtful = IntStream.range(0, lines.size())
                    .filter(index -> !US_ASCII.newEncoder().canEncode(lines.get(index)))
                    .findFirst()
                    .orElse(0);
            throw noUsableWord(
                    List.of(new Skipped(doubtful + 1, Entry.excerpt(lines.get(doubtful)), SkipReason.ENCODING)));
        }
        return saved.text();
    }

    private static Optional<SkipReason> problem(Entry entry, Set<String> seen) {
        if (entry.problem() != null) {
            return Optional.of(entry.problem());
        }
        Shape shape = Shape.of(entry.word()).orElseThrow();
        String meaning = entry.meaning();
        if (shape.length() < OwnWord.FEWEST_TILES || shape.length() > OwnWord.MOST_TILES) {
            return Optional.of(shape.length() < OwnWord.FEWEST_TILES ? SkipReason.SHORT : SkipReason.LONG);
        }
        if (entry.meaningIsGarbled()) {
            return Optional.of(SkipReason.ENCODING);
        }
        if (meaning.codePointCount(0, meaning.length()) > OwnWord.LONGEST_MEANING) {
            return Optional.of(SkipReason.MEANING);
        }
        return seen.add(shape.tiles(entry.word()).orElseThrow()) ? Optional.empty() : Optional.of(SkipReason.DUPLICATE);
    }

    private static RuntimeException noUsableWord(List<Skipped> skipped) {
        return skipped.stream()
                .filter(entry -> entry.reason() != SkipReason.TITLE)
                .findFirst()
                .map(first -> ErrorCode.BAD_WORD_LIST
                        .because("none." + Keywords.of(first.reason()))
                        .refusal(first.line(), first.text()))
                .orElseGet(() -> ErrorCode.BAD_WORD_LIST.because("none").refusal());
    }
}
