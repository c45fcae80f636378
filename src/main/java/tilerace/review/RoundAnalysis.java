package tilerace.review;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Game;
import tilerace.game.Played;
import tilerace.game.Puzzle;
import tilerace.game.ReviewNote;
import tilerace.game.Sequence;
import tilerace.room.Change;
import tilerace.room.Seat;
import tilerace.room.catalog.ModeCatalog;
import tilerace.round.Round;

/** Collects one round's moves from its changes, and has its game judge them, one puzzle at a time. */
final class RoundAnalysis {

    // A sequence can have far more moves than one puzzle. No further puzzle is judged after this many.
    private static final int MOST_MOVES = 5000;

    private final Map<Long, List<Board>> boards = new HashMap<>();
    private final SortedMap<Integer, List<Played>> byPuzzle = new TreeMap<>();
    private final LongPredicate visible;
    private @Nullable Round round;

    /** @param notes for each board, by the id of its member */
    record Judged(String game, boolean truncated, Map<Long, List<ReviewNote>> notes) {

        int weight() {
            return 1
                    + notes.values().stream()
                            .mapToInt(board -> 1 + board.size())
                            .sum();
        }
    }

    /** A note that says which puzzle of a sequence it is about. */
    record PlacedNote(
            @JsonUnwrapped Puzzle.Shown position,
            @JsonUnwrapped ReviewNote note) implements ReviewNote {}

    private RoundAnalysis(LongPredicate visible) {
        this.visible = visible;
    }

    /** {@code visible} says whose boards the reader may see. No other counts, as one board's notes draw on the rest. */
    static Judged of(FinishedRound stored, ModeCatalog catalog, LongPredicate visible) {
        var analysis = new RoundAnalysis(visible);
        boolean whole = stored.read(analysis::read);
        Round round = requireNonNull(analysis.round);
        return analysis.judged(catalog.mode(round.settings()).game(), round, whole);
    }

    private Judged judged(Game game, Round round, boolean whole) {
        Map<Long, List<ReviewNote>> notes = new HashMap<>();
        boards.keySet().forEach(member -> notes.put(member, new ArrayList<>()));
        Sequence sequence = round.puzzle() instanceof Sequence several ? several : null;
        int moves = 0;
        for (Map.Entry<Integer, List<Played>> entry : byPuzzle.entrySet()) {
            if (moves > MOST_MOVES) {
                return new Judged(game.name(), true, notes);
            }
            moves += entry.getValue().size();
            int index = entry.getKey();
            Puzzle puzzle =
                    sequence == null ? round.puzzle() : sequence.puzzles().get(index);
            Map<String, List<ReviewNote>> byPlayer = review(game, entry.getValue(), puzzle, round);
            notes.forEach((member, own) -> byPlayer.getOrDefault("" + member, List.of())
                    .forEach(note ->
                            own.add(sequence == null ? note : new PlacedNote(sequence.position(index, false), note))));
        }
        return new Judged(game.name(), !whole, notes);
    }

    /** Boards that had different puzzles are judged apart. */
    private static Map<String, List<ReviewNote>> review(Game game, List<Played> played, Puzzle puzzle, Round round) {
        Map<String, List<ReviewNote>> notes = new HashMap<>();
        played.stream()
                .collect(Collectors.groupingBy(move -> puzzle.differsByPlayer() ? move.puzzle() : puzzle))
                .forEach((own, moves) -> notes.putAll(game.review(moves, own, round.settings())));
        return notes;
    }

    private void read(Change change) {
        Puzzle puzzle = requireNonNull(round == null ? change.round() : round).puzzle();
        for (Seat seat : change.seats()) {
            long member = seat.member().id();
            if (seat.player() != null && visible.test(member)) {
                List<Board> now = puzzle.split(seat.player().board());
                List<Board> before = boards.getOrDefault(member, List.of());
                boards.put(member, now);
                for (int index = Math.max(0, before.size() - 1); index < now.size(); index++) {
                    int known =
                            index < before.size() ? before.get(index).moves().size() : -1;
                    noteMoves(
                            new Played(change.seq(), "" + member, now.get(index), puzzle.forPlayer(seat.guest())),
                            known,
                            byPuzzle.computeIfAbsent(index, first -> new ArrayList<>()));
                }
            }
        }
        round = change.round() == null ? round : change.round();
    }

    private static void noteMoves(Played latest, int known, List<Played> played) {
        Board board = latest.board();
        int moves = board.moves().size();
        // A board can gain several moves at once, as when a club's saved day is reopened.
        for (int count = known + 1; count < moves; count++) {
            Board earlier = board.withMoves(board.moves().subList(0, count)).withTries(count);
            played.add(new Played(latest.seq(), latest.player(), earlier, latest.puzzle()));
        }
        if (moves != known) {
            played.add(latest);
        }
    }
}
