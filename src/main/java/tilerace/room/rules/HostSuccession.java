package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.Optional;
import tilerace.room.Cause;
import tilerace.room.OwnWords;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.format.RoomFormat;
import tilerace.round.EventType;
import tilerace.round.Round;

/** Who takes over from a host who has left or is offline. */
final class HostSuccession {
    private HostSuccession() {}

    /** Passes the role to the longest-seated person who is online, if there is one. */
    static void replaceHost(Draft draft) {
        nextHost(draft).ifPresent(seat -> makeHost(draft, seat, draft.state().ownWords()));
    }

    static Optional<Seat> nextHost(Draft draft) {
        RoomState state = draft.state();
        if (!state.privateState().hostHasSat()) {
            return Optional.empty();
        }
        return state.seated().stream()
                .filter(seat -> seat.person() && !seat.id().equals(state.host()) && draft.online(seat.id()))
                .filter(seat -> mayTakeOver(state, seat))
                .min(Comparator.comparingLong(Seat::since));
    }

    /** The settings may have changed during the round, so its format and the room's must both agree. */
    private static boolean mayTakeOver(RoomState state, Seat candidate) {
        Round round = state.round();
        return state.occupied(state.host())
                .map(host -> RoomFormat.of(state.settings()).replacesHost(host, candidate, round)
                        && (!state.playing()
                                || RoomFormat.of(requireNonNull(round).settings())
                                        .replacesHost(host, candidate, round)))
                .orElse(true);
    }

    static void makeHost(Draft draft, Seat nextHost, OwnWords ownWords) {
        RoomState state = draft.state();
        draft.change(
                Cause.of(EventType.HOST, nextHost.id()),
                state.hostedBy(nextHost.id())
                        .with(ownWords)
                        .with(state.privateState().withSeatedHost()));
    }
}
