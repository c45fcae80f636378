package tilerace.room.rules;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import tilerace.room.Cause;
import tilerace.room.Cause.LeaveReason;
import tilerace.room.Hosts;
import tilerace.room.Member;
import tilerace.room.Part;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.EventType;

/** What deleting somebody does to a room as it stands. Only the server sends these commands. */
public final class Erasure {

    private Erasure() {}

    /** Whether the room goes with this guest: it is theirs, and holds their material or has nobody to pass to. */
    public static boolean takesRoom(RoomState state, String guest) {
        return state.owner().equals(guest)
                && (state.hasOwnersMaterial()
                        || state.seatsArePrivate()
                        || longestSeated(state).isEmpty());
    }

    /** These members lose their names, and their seats. */
    public record OfMembers(Set<Long> ids) implements Command {
        @Override
        public void decide(Draft draft, String sender) {
            UnaryOperator<Member> erased = member -> ids.contains(member.id()) ? member.erased() : member;
            for (Member member : draft.state().members()) {
                if (ids.contains(member.id())) {
                    erase(draft, member.erased());
                }
            }
            RoomState state = draft.state();
            for (Part part : state.parts().all()) {
                state = state.with(part.eachMember(erased));
            }
            draft.change(Cause.of(EventType.CONFIGURED, null), state);
        }
    }

    /** The same for a guest's members. Their claims end too, and their room passes on. */
    public record OfGuest(String guest, Set<Long> members) implements Command {
        @Override
        public void decide(Draft draft, String sender) {
            RoomState state = draft.state();
            if (state.owner().equals(guest) && !state.hasOwnersMaterial()) {
                draft.amend(state.withHosts(new Hosts(guest, guest, true)));
                HostSuccession.successor(draft)
                        .or(() -> longestSeated(state).map(seat -> Hosts.of(seat.guest())))
                        .ifPresent(hosts -> HostSuccession.appoint(draft, hosts));
            }
            draft.change(Cause.of(EventType.CLAIMED, guest), Claiming.withdrawn(draft.state(), guest));
            new OfMembers(members).decide(draft, sender);
        }
    }

    private static void erase(Draft draft, Member erased) {
        RoomState state = draft.state().with(erased);
        state.occupied(erased.guest())
                .ifPresentOrElse(
                        seat -> Seating.unseat(draft, state, seat, LeaveReason.LEFT),
                        () -> draft.change(Cause.of(EventType.RENAMED, erased.guest()), state));
    }

    private static Optional<Seat> longestSeated(RoomState state) {
        return state.seated().stream()
                .filter(seat -> seat.person() && !seat.guest().equals(state.owner()))
                .min(Comparator.comparingLong(Seat::since));
    }
}
