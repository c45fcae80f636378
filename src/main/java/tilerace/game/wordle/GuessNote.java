package tilerace.game.wordle;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.ReviewNote;

/**
 * The review of one guess.
 *
 * @param before the answers that were possible; {@code after} is those that its tiles left
 * @param expected the mean of {@code after} over the possible answers; {@code bestExpected} is that of {@code best}
 * @param skill 0 to 100, whatever tiles came
 * @param luck 0 to 100, where 50 is average
 * @param left the {@code after} answers as they are written, if they are few and the guess missed
 * @param everyday a better guess from the answer list, as it is written, if it is nearly as good as an obscure best
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record GuessNote(
        @JsonProperty("try") int tryNumber,
        String move,
        String result,
        int before,
        int after,
        double expected,
        String best,
        double bestExpected,
        int skill,
        int luck,
        @Nullable String spelling,
        @Nullable String bestSpelling,
        @Nullable List<String> left,
        @Nullable String everyday,
        @Nullable Double everydayExpected)
        implements ReviewNote {
    GuessNote(
            int tryNumber,
            String move,
            String result,
            int before,
            int after,
            double expected,
            String best,
            double bestExpected,
            int skill,
            int luck) {
        this(
                tryNumber,
                move,
                result,
                before,
                after,
                expected,
                best,
                bestExpected,
                skill,
                luck,
                null,
                null,
                null,
                null,
                null);
    }

    /** With the words that the guess left and the everyday word, given as tiles, and with every word as it is written. */
    GuessNote withWords(
            Dictionary dictionary,
            @Nullable String moveSpelling,
            @Nullable List<String> wordsLeft,
            @Nullable String everydayWord,
            @Nullable Double itsExpected) {
        return new GuessNote(
                tryNumber,
                move,
                result,
                before,
                after,
                expected,
                best,
                bestExpected,
                skill,
                luck,
                moveSpelling,
                dictionary.spelling(best).orElse(null),
                wordsLeft == null
                        ? null
                        : wordsLeft.stream().map(dictionary::written).sorted().toList(),
                everydayWord == null ? null : dictionary.written(everydayWord),
                itsExpected);
    }
}
