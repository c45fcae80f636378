package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Game;
import tilerace.game.Puzzle;
import tilerace.game.Settings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.format.RoomFormat;
import tilerace.round.Pace;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.round.RoundSettings;

/** Decides which seats get a board in a round, at its start and for those who come late. */
final class Entrants {
    private Entrants() {}

    /** The ids of the seats that play, in seat order. */
    static List<String> of(List<Seat> seats, Game game, Round round) {
        return seats.stream()
                .filter(seat -> plays(seat, game, round.settings(), round.puzzle()))
                .map(Seat::id)
                .toList();
    }

    /** Whoever set the word sits its round out, and so do bots that know no words of its length. */
    static boolean plays(Seat seat, Game game, Settings settings, @Nullable Puzzle puzzle) {
        return puzzle == null
                || (!seat.id().equals(puzzle.setter())
                        && (!seat.bot() || game.hasBots(Puzzle.inForce(settings, puzzle.language(), puzzle.length()))));
    }

    /** The seat of someone who sits down while a round runs, with a board if the pace takes latecomers. */
    static Seat late(Draft draft, Seat seat) {
        Round round = requireNonNull(draft.state().round());
        Game game = draft.context().catalog().game(round.settings());
        Seat placed = seat.player() != null
                        || !plays(seat, game, round.settings(), round.puzzle())
                        || Claiming.hasPlayedAsAnother(draft.state(), seat.id())
                ? seat
                : RunningRound.referee(draft)
                        .latecomer(seat.id())
                        .map(seat::withPlayer)
                        .orElse(seat);
        return RoomFormat.of(round.settings()).joining(placed, round, game);
    }

    /** Seat order matters in turns, so each such round is opened by the next entrant after whoever opened the last. */
    static @Nullable String opener(RoomState state, List<String> entrants) {
        String last = lastOpener(state);
        if (state.settings().get(RoundSettings.PACE) != Pace.TURNS) {
            return last;
        }
        if (last == null) {
            return entrants.get((state.round() == null ? 0 : state.round().number()) % entrants.size());
        }
        // A seat that was left during the last round is still here, and so still marks its place.
        List<String> order = state.seats().stream().map(Seat::id).toList();
        return order.stream()
                .skip(order.indexOf(last) + 1L)
                .filter(entrants::contains)
                .findFirst()
                .orElse(entrants.get(0));
    }

    private static @Nullable String lastOpener(RoomState state) {
        Round round = state.round();
        if (round == null) {
            return null;
        }
        if (round.opener() != null || round.settings().get(RoundSettings.PACE) != Pace.TURNS) {
            return round.opener();
        }
        // The first release stored no opener: it went by the round's number.
        List<Player> players = state.players();
        return players.isEmpty()
                ? null
                : players.get((round.number() - 1) % players.size()).id();
    }
}
