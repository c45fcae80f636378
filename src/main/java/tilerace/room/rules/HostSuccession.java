package tilerace.room.rules;

import java.util.Comparator;
import java.util.Optional;
import tilerace.room.Cause;
import tilerace.room.Hosts;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.EventType;
import tilerace.round.Round;

/** Who runs a room whose host has left or is offline. A room with its owner's material passes to nobody by itself. */
final class HostSuccession {
    private HostSuccession() {}

    /** Whether a stand-in must give the role back to the owner now. */
    static boolean standInIsDone(Draft draft) {
        RoomState state = draft.state();
        return !state.host().equals(state.owner())
                && (draft.online(state.owner())
                        || !takesStandIn(state)
                        || state.occupied(state.host()).isEmpty());
    }

    static void replaceHost(Draft draft) {
        successor(draft).ifPresent(hosts -> appoint(draft, hosts));
    }

    /** Who would run the room without its host: the longest-seated person who is online and may. */
    static Optional<Hosts> successor(Draft draft) {
        RoomState state = draft.state();
        if (state.hasOwnersMaterial() || state.seatsArePrivate()) {
            return Optional.empty();
        }
        return state.seated().stream()
                .filter(seat -> seat.person() && !state.hosts().includes(seat.guest()) && draft.online(seat.guest()))
                .sorted(Comparator.comparingLong(Seat::since))
                .flatMap(seat -> withHost(draft, seat).stream())
                .findFirst();
    }

    private static Optional<Hosts> withHost(Draft draft, Seat candidate) {
        RoomState state = draft.state();
        if (state.hosts().ownerLeft() || draft.format(state.settings()).passesTo(candidate, state)) {
            return Optional.of(Hosts.of(candidate.guest()));
        }
        return takesStandIn(state) ? Optional.of(new Hosts(state.owner(), candidate.guest(), false)) : Optional.empty();
    }

    /** Where people play whenever they like, the owner is offline most of the time, and the game needs no host. */
    private static boolean takesStandIn(RoomState state) {
        return state.occupied(state.owner()).isPresent()
                && !state.hasOwnersMaterial()
                && !RoomSettings.asynchronous(state.settings())
                && state.runningRound().filter(Round::asynchronous).isEmpty();
    }

    static void appoint(Draft draft, Hosts hosts) {
        draft.change(
                Cause.of(EventType.HOST_CHANGED, hosts.host()), draft.state().withHosts(hosts));
    }
}
