package tilerace.words;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;

/**
 * A list that a host has pasted or picked. It has no calendar to upset, so what can't be played is skipped and reported.
 *
 * @param words also those of another script, which a change of language would bring into play
 * @param second how a second column was read, if there is one
 */
public record RoomList(
        List<OwnWord> words,
        List<Skipped> skipped,
        @Nullable SecondColumn second) {
    public static final int MOST_BYTES = 512 * 1024;
    public static final int MOST_WORDS = 2_000;

    public record Skipped(int line, String text, SkipReason reason) {}

    /** @throws tilerace.text.Refusal if it is too large, is not text, or has no usable word */
    public static RoomList read(byte[] saved, Choices choices, Alphabet alphabet) {
        ListPreview preview = ListPreview.read(saved, choices, alphabet);
        List<Skipped> skipped = preview.entries().stream()
                .filter(entry -> entry.reason() != null && !entry.reason().isExpected())
                .map(entry -> new Skipped(entry.line(), entry.text(), requireNonNull(entry.reason())))
                .toList();
        if (preview.entries().stream().allMatch(entry -> entry.reason() != null)) {
            throw noUsableWord(skipped);
        }
        List<OwnWord> words = preview.entries().stream()
                .filter(entry ->
                        entry.word() != null && (entry.reason() == null || entry.reason() == SkipReason.LETTERS))
                .map(entry -> new OwnWord(requireNonNull(entry.word()), entry.meaning()))
                .toList();
        if (words.size() > MOST_WORDS) {
            throw ErrorCode.TOO_LARGE.because("words").refusal(MOST_WORDS);
        }
        return new RoomList(words, skipped, preview.second());
    }

    private static RuntimeException noUsableWord(List<Skipped> skipped) {
        return skipped.stream()
                .filter(entry -> !entry.reason().isHeading())
                .findFirst()
                .map(first -> ErrorCode.BAD_WORD_LIST
                        .because("none." + Keywords.of(first.reason()))
                        .refusal(first.line(), first.text()))
                .orElseGet(() -> ErrorCode.BAD_WORD_LIST.because("none").refusal());
    }
}
