package tilerace.room.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Game;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.room.Member;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.AudienceSees;
import tilerace.round.Pace;
import tilerace.round.Referee;
import tilerace.round.Round;
import tilerace.round.RoundSettings;
import tilerace.round.RoundState;

/** Decides which seats get a board in a round, at its start and for those who come late. */
final class Entrants {
    private Entrants() {}

    /** Whoever set the puzzle sits its round out, and so do bots that can't play it. */
    static boolean plays(Seat seat, Game game, Puzzle puzzle, @Nullable String setter) {
        return game.hasBoards() && !seat.guest().equals(setter) && (!seat.bot() || game.hasBots(puzzle));
    }

    /** The seat of someone who sits down while a round runs, with a board if the round takes latecomers. */
    static Seat late(Draft draft, Seat seat) {
        Referee referee = RunningRound.referee(draft);
        Round round = referee.state().round();
        if (seat.player() != null
                || !plays(seat, referee.game(), round.puzzle(), round.setter())
                || (seat.person() && watchersSeeMore(referee.state()))
                || (!round.asynchronous()
                        && FirstPlays.elsewhere(draft, round.puzzle())
                                .anyMatch(play -> play.guest().equals(seat.guest())))) {
            return seat;
        }
        return seat.withPlayer(referee.latecomer(seat.guest()).orElse(null));
    }

    /** A latecomer may have been watching, and would then know what the players don't. */
    private static boolean watchersSeeMore(RoundState state) {
        return !RoundSettings.sharesMoves(state.settings())
                && (state.settings().get(RoundSettings.AUDIENCE_SEES) == AudienceSees.MOVES
                        || state.player(Member.AUDIENCE).isPresent());
    }

    /** Where seat order matters, each round is opened by the next entrant after whoever opened the last. */
    static @Nullable String opener(RoomState state, Pace pace, List<String> entrants) {
        String last = state.round() == null ? null : state.round().opener();
        if (!pace.hasOpener()) {
            return last;
        }
        // A seat that was left during the last round is still here, and so still marks its place.
        List<String> order = Lists.map(state.seats(), Seat::guest);
        return order.stream()
                .skip(last == null ? 0 : order.indexOf(last) + 1L)
                .filter(entrants::contains)
                .findFirst()
                .orElse(entrants.get(0));
    }
}
