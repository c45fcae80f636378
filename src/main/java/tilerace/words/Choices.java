package tilerace.words;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;

/**
 * What the list's author says about its layout. Whatever is null is judged from the list.
 *
 * @param wordColumn counted from 1
 * @param meaningColumn counted from 1, or 0 for none
 * @param alternate whether every second line belongs to the line above, as its second column
 * @param split the lines in which spaces separate words, rather than the parts of a phrase
 */
public record Choices(
        @Nullable SecondColumn second,
        @Nullable Integer wordColumn,
        @Nullable Integer meaningColumn,
        @Nullable Boolean alternate,
        IntPredicate split) {
    public static final Choices NONE = new Choices(null, null, null, null, line -> false);

    /** From a request's parameters, which are named as the components are. */
    public static Choices of(Function<String, @Nullable String> parameters) {
        String second = checked(parameters, "second", "words|meanings", "words, meanings");
        String word = checked(parameters, "wordColumn", "[1-9]|[1-4]\\d|50", "1–50");
        String meaning = checked(parameters, "meaningColumn", "[1-4]?\\d|50", "0–50");
        String alternate = checked(parameters, "alternate", "true|false", "true, false");
        String split = checked(parameters, "split", "all|\\d++(?:,\\d++)*+", "all | 3,5,8");
        Set<String> lines = split == null ? Set.of() : Set.copyOf(List.of(split.split(",", -1)));
        return new Choices(
                second == null ? null : Keywords.of(SecondColumn.class).get(second),
                word == null ? null : Integer.valueOf(word),
                meaning == null ? null : Integer.valueOf(meaning),
                alternate == null ? null : Boolean.valueOf(alternate),
                line -> lines.contains("all") || lines.contains(Integer.toString(line)));
    }

    private static @Nullable String checked(
            Function<String, @Nullable String> parameters, String name, String pattern, String takes) {
        String value = parameters.apply(name);
        if (value != null && !value.matches(pattern)) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal(name, takes);
        }
        return value;
    }
}
