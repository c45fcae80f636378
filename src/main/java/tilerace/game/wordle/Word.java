package tilerace.game.wordle;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.game.Puzzle;

/**
 * The word of a round.
 *
 * @param tiles the secret
 * @param spelling the secret as it is written, where that differs from its tiles
 * @param meaning told with the secret
 * @param hint shown from the start
 */
@RecordBuilder
public record Word(
        String language,
        String tiles,
        @Nullable String spelling,
        @Nullable String meaning,
        @Nullable String hint,
        @Nullable Daily daily)
        implements Puzzle, WordBuilder.With {

    /** What players need to draw a board. {@code length} is in tiles. */
    public record Outline(
            String language, int length, @Nullable String hint) {
        Shape shape() {
            return new Shape(Alphabet.of(language), length);
        }
    }

    public record Outlined(Outline puzzle) implements Shown {}

    public static Word of(Alphabet alphabet, String tiles, @Nullable String spelling) {
        return new Word(alphabet.language(), tiles, spelling, null, null, null);
    }

    public Shape shape() {
        return new Shape(Alphabet.of(language), tiles.length());
    }

    @Override
    public Daily.@Nullable Id dailyId() {
        return daily == null ? null : shape().dailyId(daily.date());
    }

    @Override
    public Outlined shown() {
        return new Outlined(new Outline(language, tiles.length(), hint));
    }

    @Override
    public Solution solution() {
        return new Solution(tiles, spelling, meaning);
    }
}
