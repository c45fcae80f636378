package tilerace.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Game;
import tilerace.game.Played;
import tilerace.game.Puzzle;
import tilerace.game.ReviewNote;
import tilerace.room.Change;
import tilerace.room.Seat;
import tilerace.room.rules.ModeCatalog;
import tilerace.round.Player;
import tilerace.round.Round;

/** Collects one round's moves from its changes, and has its game judge them. */
final class RoundAnalysis {
    private final Map<Long, Player> players = new HashMap<>();
    private final List<Played> played = new ArrayList<>();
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

    private RoundAnalysis(LongPredicate visible) {
        this.visible = visible;
    }

    /** {@code visible} says whose boards the reader may see. No other counts, as one board's notes draw on the rest. */
    static Judged of(FinishedRound stored, ModeCatalog catalog, LongPredicate visible) {
        var analysis = new RoundAnalysis(visible);
        boolean whole = stored.read(analysis::read);
        Round round = requireNonNull(analysis.round);
        Game game = catalog.mode(round.settings()).game();
        Map<String, List<ReviewNote>> byPlayer = game.review(analysis.played, round.puzzle(), round.settings());
        Map<Long, List<ReviewNote>> notes = new HashMap<>();
        analysis.players.keySet().forEach(member -> notes.put(member, byPlayer.getOrDefault("" + member, List.of())));
        return new Judged(game.name(), !whole, notes);
    }

    private void read(Change change) {
        Puzzle before = requireNonNull(round == null ? change.round() : round).puzzle();
        for (Seat seat : change.seats()) {
            if (seat.player() != null && visible.test(seat.member().id())) {
                noteMoves(change.seq(), seat.member().id(), seat.player(), before);
            }
        }
        round = change.round() == null ? round : change.round();
    }

    private void noteMoves(long seq, long member, Player player, Puzzle puzzle) {
        Board board = player.board();
        Player before = players.put(member, player);
        int known = before == null ? -1 : before.board().moves().size();
        int moves = board.moves().size();
        // A board can gain several moves at once, as when a club's saved day is reopened.
        for (int count = known + 1; count < moves; count++) {
            played.add(new Played(
                    seq,
                    "" + member,
                    board.withMoves(board.moves().subList(0, count)).withTries(count),
                    puzzle));
        }
        if (moves != known) {
            played.add(new Played(seq, "" + member, board, puzzle));
        }
    }
}
