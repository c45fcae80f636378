package tilerace.game.wordle;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.soabase.recordbuilder.core.RecordBuilder;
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
@RecordBuilder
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
        implements ReviewNote, GuessNoteBuilder.With {}
