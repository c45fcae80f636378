package tilerace.game.chat;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.game.wordle.Tiles;
import tilerace.game.wordle.Word;

/**
 * A word, and the one board on which a chat looks for it.
 *
 * @param rows the latest guesses
 * @param played the tiles of earlier guesses too, so that none is played twice
 * @param found the places whose letters are known
 * @param told nobody got it, and its last letter has been given away
 */
@RecordBuilder
public record ChatWord(
        Word word,
        List<Row> rows,
        List<String> played,
        List<Found> found,
        @Nullable Chatter solver,
        boolean told) implements Puzzle, ChatWordBuilder.With {

    private static final int ROWS_SHOWN = 8;
    // The round is stored whole with each guess. At the usual speed of the hints, a word is over before this many.
    private static final int GUESSES_REMEMBERED = 300;

    public record Row(Chatter by, String move, @Nullable String spelling) {}

    /**
     * @param by who first turned it green, unless they have been banned since
     * @param given it was a hint
     */
    public record Found(int place, @Nullable Chatter by, boolean given) {}

    static ChatWord of(Word word) {
        return new ChatWord(word, List.of(), List.of(), List.of(), null, false);
    }

    public boolean isSolvedBy(AcceptedMove guess) {
        return word.tiles().equals(guess.move());
    }

    public boolean hasPlayed(AcceptedMove guess) {
        return played.contains(guess.move());
    }

    ChatWord after(Chatter by, AcceptedMove guess) {
        boolean solves = isSolvedBy(guess);
        String result = resultOf(guess.move());
        List<Found> known = new ArrayList<>(found);
        unknownPlaces().stream()
                .filter(place -> result.charAt(place) == Tiles.CORRECT)
                .forEach(place -> known.add(new Found(place, by, false)));
        Row row = new Row(by, guess.move(), solves ? word.spelling() : guess.spelling());
        return withRows(Lists.plusUpTo(ROWS_SHOWN, rows, row))
                .withPlayed(Lists.plusUpTo(GUESSES_REMEMBERED, played, guess.move()))
                .withFound(List.copyOf(known))
                .withSolver(solves ? by : null);
    }

    /** Gives away the first letter that is not known. With the last one, the word is told. */
    ChatWord hinted() {
        List<Integer> unknown = unknownPlaces();
        ChatWord next = withTold(unknown.size() <= 1);
        return unknown.isEmpty() ? next : next.withFound(Lists.plus(found, new Found(unknown.get(0), null, true)));
    }

    /** Without banned chatters' names. What their guesses showed stays known. */
    ChatWord without(Predicate<Chatter> banned) {
        return withRows(rows.stream().filter(row -> !banned.test(row.by())).toList())
                .withFound(Lists.map(
                        found,
                        one -> one.by() != null && banned.test(one.by()) ? new Found(one.place(), null, false) : one))
                .withSolver(solver != null && banned.test(solver) ? null : solver);
    }

    String resultOf(String guess) {
        return Tiles.of(word.tiles(), guess);
    }

    private List<Integer> unknownPlaces() {
        return IntStream.range(0, word.tiles().length())
                .filter(place -> found.stream().noneMatch(one -> one.place() == place))
                .boxed()
                .toList();
    }

    @Override
    public Shown shown() {
        return ChatView.of(this);
    }

    @Override
    public Solution solution() {
        return word.solution();
    }
}
