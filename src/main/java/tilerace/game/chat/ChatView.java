package tilerace.game.chat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.game.wordle.Tiles;
import tilerace.game.wordle.Word;

/** What everybody sees of a {@link ChatWord}, as fields of the round. */
public record ChatView(Word.Outline puzzle, Board chat) implements Puzzle.Shown {

    private static final String WORST_TO_BEST = "" + Tiles.ABSENT + Tiles.PRESENT + Tiles.CORRECT;

    /** {@code letters} has the best mark of each letter that has been tried. */
    public record Board(
            List<Row> rows,
            List<Place> places,
            Map<String, String> letters,
            @Nullable String solver) {}

    public record Row(
            String name,
            String move,
            String result,
            @Nullable String spelling) {}

    /**
     * @param given the letter was a hint
     * @param not letters of the word that were tried here, and belong elsewhere
     */
    public record Place(@Nullable String letter, @Nullable Boolean given, Set<String> not) {}

    static ChatView of(ChatWord board) {
        String secret = board.word().tiles();
        Map<String, String> letters = new TreeMap<>();
        List<Place> places = new ArrayList<>();
        secret.chars().forEach(tile -> places.add(new Place(null, null, new TreeSet<>())));
        for (String guess : board.played()) {
            String result = board.resultOf(guess);
            for (int place = 0; place < guess.length(); place++) {
                letters.merge(at(guess, place), at(result, place), ChatView::better);
                if (result.charAt(place) == Tiles.PRESENT) {
                    places.get(place).not().add(at(guess, place));
                }
            }
        }
        for (ChatWord.Found found : board.found()) {
            String letter = at(secret, found.place());
            letters.put(letter, String.valueOf(Tiles.CORRECT));
            places.set(found.place(), new Place(letter, found.given() ? true : null, Set.of()));
        }
        List<Row> rows = Lists.map(
                board.rows(), row -> new Row(row.by().name(), row.move(), board.resultOf(row.move()), row.spelling()));
        Chatter solver = board.solver();
        return new ChatView(
                board.word().shown().puzzle(), new Board(rows, places, letters, solver == null ? null : solver.name()));
    }

    private static String better(String one, String other) {
        return WORST_TO_BEST.indexOf(one) >= WORST_TO_BEST.indexOf(other) ? one : other;
    }

    private static String at(String tiles, int place) {
        return tiles.substring(place, place + 1);
    }
}
