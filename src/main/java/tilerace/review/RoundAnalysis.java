package tilerace.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tilerace.game.Game;
import tilerace.game.Move;
import tilerace.game.Played;
import tilerace.game.ReviewNote;
import tilerace.game.Settings;
import tilerace.room.Change;
import tilerace.room.Seat;
import tilerace.room.rules.GameCatalog;
import tilerace.round.Pace;
import tilerace.round.Player;
import tilerace.round.RivalsSee;
import tilerace.round.Round;
import tilerace.round.RoundSettings;

/** Collects one round's moves from its changes, and has them judged. */
final class RoundAnalysis {
    private final Map<String, Seat> seats = new LinkedHashMap<>();
    private final List<Played> played = new ArrayList<>();
    private final SurvivalReview survival = new SurvivalReview();
    private @Nullable Round started;

    private RoundAnalysis() {}

    /** {@code visible} says whose boards the reader may see. */
    static Reviews.Review of(FinishedRound round, GameCatalog catalog, Predicate<String> visible) {
        var analysis = new RoundAnalysis();
        boolean whole = round.read(analysis::read);
        // Before the judging, since one board's notes can draw on the others.
        analysis.played.removeIf(move -> !visible.test(move.player()));
        analysis.seats.keySet().removeIf(visible.negate());
        return analysis.judged(catalog, !whole);
    }

    private void read(Change change) {
        if (change.cause().startsRound()) {
            started = change.round();
        }
        survival.read(change);
        change.gone().forEach(seats::remove);
        for (Seat seat : change.seats()) {
            Seat before = seats.put(seat.id(), seat);
            if (seat.player() != null) {
                noteMoves(change.seq(), seat.player(), before == null ? null : before.player());
            }
        }
    }

    private void noteMoves(long seq, Player player, @Nullable Player before) {
        List<Move> moves = player.board().moves();
        if (before == null) {
            // A club's saved day is reopened with moves on its boards.
            for (int count = 0; count < moves.size(); count++) {
                played.add(new Played(seq, player.id(), count, moves.subList(0, count)));
            }
        }
        if (before == null || moves.size() != before.board().moves().size()) {
            played.add(new Played(seq, player.id(), player.board().tries(), moves));
        }
    }

    private Reviews.Review judged(GameCatalog catalog, boolean truncated) {
        Settings settings = requireNonNull(started).gameSettings();
        Game game = catalog.game(settings);
        Map<String, List<ReviewNote>> notes = settings.get(RoundSettings.PACE) == Pace.SURVIVAL
                ? survival.notes()
                : game.review(settings, played, settings.get(RoundSettings.RIVALS_SEE) == RivalsSee.MOVES);
        List<Reviews.Notes> boards = seats.values().stream()
                .filter(seat -> seat.player() != null)
                .map(seat -> new Reviews.Notes(seat.id(), seat.name(), notes.getOrDefault(seat.id(), List.of())))
                .toList();
        return new Reviews.Review(game.name(), truncated, boards);
    }
}
