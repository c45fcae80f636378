package tilerace.game.wordle;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.game.Puzzle;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.game.wordle.letters.Phrase;

/**
 * The word of a round.
 *
 * @param accents whether every accented letter is a tile of its own
 * @param tiles the secret
 * @param phrase the tiles with the spaces, hyphens and apostrophes between them, if there are any
 * @param spelling the secret as it is written, where that differs from its tiles
 * @param meaning told with the secret
 * @param hint shown from the start
 * @param other the word that one player has in place of this
 */
@RecordBuilder
public record Word(
        String language,
        boolean accents,
        String tiles,
        @Nullable String phrase,
        @Nullable String spelling,
        @Nullable String meaning,
        @Nullable String hint,
        @Nullable Daily daily,
        @Nullable Other other)
        implements Puzzle, WordBuilder.With {

    /**
     * What players need to draw a board.
     *
     * @param length in tiles
     * @param breaks how many tiles come before each gap
     * @param gaps one of {@link Phrase#GAPS} for each break
     */
    public record Outline(
            String language,
            @Nullable Boolean accents,
            int length,
            @Nullable List<Integer> breaks,
            @Nullable String gaps,
            List<List<String>> keys,
            @Nullable String hint) {
        Shape shape() {
            return new Shape(Alphabet.of(language, accents != null), length);
        }
    }

    public record Other(
            String player, String tiles, @Nullable String spelling) {}

    public record Outlined(Outline puzzle) implements Shown {}

    public static Word of(Alphabet alphabet, String tiles, @Nullable String spelling) {
        return new Word(alphabet.language(), alphabet.accents(), tiles, null, spelling, null, null, null, null);
    }

    public Shape shape() {
        return new Shape(Alphabet.of(language, accents), tiles.length());
    }

    @Override
    public Daily.@Nullable Id dailyId() {
        return daily == null ? null : shape().dailyId(daily.date());
    }

    @Override
    public Word forPlayer(String id) {
        return other != null && other.player().equals(id)
                ? withTiles(other.tiles()).withSpelling(other.spelling()).withOther(null)
                : this;
    }

    @Override
    public boolean differsByPlayer() {
        return other != null;
    }

    @Override
    public Outlined shown() {
        List<Integer> breaks = new ArrayList<>();
        var gaps = new StringBuilder();
        for (int i = 0; phrase != null && i < phrase.length(); i++) {
            if (Phrase.GAPS.indexOf(phrase.charAt(i)) >= 0) {
                breaks.add(i - gaps.length());
                gaps.append(phrase.charAt(i));
            }
        }
        return new Outlined(new Outline(
                language,
                accents ? true : null,
                tiles.length(),
                phrase == null ? null : breaks,
                phrase == null ? null : gaps.toString(),
                shape().alphabet().keys(),
                hint));
    }

    /** A wrong guess at a phrase gets the gaps that its row had. */
    @Override
    public String written(String move, @Nullable String stored) {
        String text = Puzzle.super.written(move, stored);
        return phrase == null || move.equals(tiles)
                ? text
                : Phrase.withGapsOf(phrase, text.length() == move.length() ? text : move, shape().alphabet());
    }

    @Override
    public Solution solution() {
        return new Solution(tiles, spelling, meaning);
    }
}
