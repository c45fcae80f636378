package tilerace.room.rules;

import java.util.List;
import java.util.Optional;
import tilerace.game.Lists;
import tilerace.room.Cause;
import tilerace.room.RoomState;
import tilerace.room.Roster;
import tilerace.room.Seat;
import tilerace.round.EventType;
import tilerace.round.Player;
import tilerace.text.ErrorCode;
import tilerace.text.Reason;

/** The commands by which someone who has come in another browser, and so as a new guest, gets their seat back. */
public final class Claiming {
    // A seat travels whole in each of its events, and anyone can become a new guest.
    private static final int CLAIMS_PER_SEAT = 3;

    private Claiming() {}

    /**
     * It waits on the seat until the owner answers, which in a club may be tomorrow. A guest has one claim. The earliest
     * claim makes way, so that strangers can't keep the seat's own player from asking.
     */
    public record Claim(String player) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            if (draft.state().part(Roster.class).inForce()) {
                throw ErrorCode.BAD_PIN.because("needed").refusal();
            }
            // Any answer about the seat would tell who has one.
            if (draft.state().seatsArePrivate()) {
                throw ErrorCode.BAD_REQUEST.because("privateClaim").refusal();
            }

            Seat holder = Seating.requireSeatedPerson(draft, player);
            if (draft.state().occupied(guest).isPresent()) {
                throw ErrorCode.BAD_REQUEST.because("seated").refusal();
            }
            requireAllowed(draft, guest, holder, ErrorCode.KICKED);
            List<String> claims = Lists.plusUpTo(CLAIMS_PER_SEAT, Lists.without(holder.claims(), guest), guest);
            draft.change(
                    Cause.of(EventType.CLAIMED, guest),
                    withdrawn(draft.state(), guest).with(holder.withClaims(claims)));
        }
    }

    /** The seat moves whole. Whatever the claimant had here goes to the seat's old guest, so that no result is lost. */
    public record Grant(String guest) implements Command {
        @Override
        public void decide(Draft draft, String host) {
            RoomState state = draft.state();
            state.hosts().requireOwner(host);
            Seat holder = state.seated().stream()
                    .filter(seat -> seat.claims().contains(guest))
                    .findFirst()
                    .orElseThrow(() -> ErrorCode.NO_SUCH_PLAYER.because("claim").refusal());
            requireAllowed(draft, guest, holder, ErrorCode.KICKED.because("claimant"));
            Optional<Seat> own = state.seat(guest);
            boolean knowsMore = state.isSetter(guest)
                    || own.map(Seat::player).filter(Player::hasMoved).isPresent();
            if (knowsMore && holder.player() != null && holder.player().open()) {
                throw ErrorCode.ROUND_RUNNING.because("claimant").refusal();
            }
            String old = holder.guest();
            RoomState moved = (own.isPresent() ? state : state.withoutSeats(List.of(old)))
                    .with(holder.heldBy(guest).withClaims(List.of()));
            RoomState swapped = own.map(seat -> moved.with(seat.heldBy(old)))
                    .or(() -> state.member(guest).map(member -> moved.with(member.withGuest(old))))
                    .orElse(moved);
            draft.change(Cause.of(EventType.GRANTED, guest), swapped.followingSeat(old, guest));
        }
    }

    /** The state with none of this guest's claims waiting. */
    static RoomState withdrawn(RoomState state, String guest) {
        return state.eachSeat(
                seat -> seat.claims().contains(guest) ? seat.withClaims(Lists.without(seat.claims(), guest)) : seat);
    }

    private static void requireAllowed(Draft draft, String claimant, Seat holder, Reason ifKicked) {
        if (draft.state().hasKicked(claimant)) {
            throw ifKicked.refusal();
        }
        if (draft.online(holder.guest())) {
            throw ErrorCode.PLAYER_ONLINE.because("claim").refusal(holder.name());
        }
        if (!draft.absent(holder.guest())) {
            throw ErrorCode.PLAYER_ONLINE.because("unknown").refusal(holder.name());
        }
    }
}
