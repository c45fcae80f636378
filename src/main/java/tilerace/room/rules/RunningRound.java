package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.List;
import tilerace.game.Settings;
import tilerace.room.Cause;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.mode.Mode;
import tilerace.round.Player;
import tilerace.round.Referee;
import tilerace.round.Round;
import tilerace.round.RoundEvent;
import tilerace.round.RoundState;

/** Joins a room to its round: gives the round's referee, and turns what that decides into the room's changes. */
final class RunningRound {
    private RunningRound() {}

    static Referee referee(Draft draft) {
        Round round = requireNonNull(draft.state().round());
        Mode mode = draft.context().catalog().mode(round.settings());
        return new Referee(
                mode.game(), mode.pace(), new RoundState(round, draft.state().players()), draft.roundTime());
    }

    static void record(Draft draft, List<RoundEvent> events) {
        for (RoundEvent event : events) {
            draft.change(Cause.of(event.type(), event.by()), withEvent(draft, draft.state(), event.state()));
        }
    }

    /** The same, but the first event has this cause and also carries the other differences of {@code state}. */
    static void recordAs(Cause cause, Draft draft, RoomState state, List<RoundEvent> events) {
        draft.change(cause, withEvent(draft, state, events.get(0).state()));
        record(draft, events.subList(1, events.size()));
    }

    /** The next state with what the round's format makes of it. */
    static RoomState recorded(Draft draft, RoomState next) {
        return draft.format(requireNonNull(next.round()).settings()).recorded(draft.state(), next, draft.roundTime());
    }

    /** The room with its boards as the event left them, and with the points if it ended the round. */
    private static RoomState withEvent(Draft draft, RoomState state, RoundState played) {
        // The round's players are in the order of their seats.
        Iterator<Player> players = played.players().iterator();
        RoomState next = state.withRound(played.round())
                .eachSeat(seat -> seat.player() == null ? seat : with(seat, players.next()));
        if (!state.playing()) {
            return next;
        }
        return next.playing() ? recorded(draft, next) : scored(draft, recorded(draft, next));
    }

    /** Every move passes every seat through this, and those that stay the same object compare at once. */
    private static Seat with(Seat seat, Player player) {
        return player.equals(seat.player()) ? seat : seat.withPlayer(player);
    }

    private static RoomState scored(Draft draft, RoomState state) {
        Settings settings = requireNonNull(state.round()).settings();
        return draft.format(settings).scored(state, draft.context().catalog().mode(settings));
    }
}
