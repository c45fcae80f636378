package tilerace.room.rules;

import java.util.List;
import tilerace.room.Cause;
import tilerace.room.Claims;
import tilerace.room.ClubRecord;
import tilerace.room.PrivateState;
import tilerace.room.Reason;
import tilerace.room.RoomState;
import tilerace.room.Sanction;
import tilerace.room.Sanctions;
import tilerace.room.Seat;
import tilerace.round.EventType;
import tilerace.round.Player;

/** The commands by which someone who has come in another browser, and so as a new guest, gets their seat back. */
public final class Claiming {
    private Claiming() {}

    /** It waits on the seat until the host answers, which in a club may be tomorrow. A guest has one claim. */
    public record Claim(String player) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            Seat holder = Seating.requireSeatedPerson(draft, player);
            if (draft.state().occupied(guest).isPresent()) {
                throw Reason.BAD_REQUEST_SEATED.refusal();
            }
            requireAllowed(draft, guest, holder, Reason.KICKED);
            draft.change(
                    Cause.of(EventType.CLAIMED, guest),
                    withdrawn(draft.state(), guest)
                            .with(holder.withClaims(holder.claimed().by(guest))));
        }
    }

    public record Grant(String guest) implements Command {
        @Override
        public void decide(Draft draft, String host) {
            draft.requireHost(host);
            Seat holder = draft.state().seated().stream()
                    .filter(seat -> seat.claimed().waiting().contains(guest))
                    .findFirst()
                    .orElseThrow(() -> Reason.NO_SUCH_PLAYER_CLAIM.refusal());
            requireAllowed(draft, guest, holder, Reason.KICKED_CLAIMANT);

            // A claimant who has played in this round and left keeps that board, and so gets no other.
            Player own = draft.state().seat(guest).map(Seat::player).orElse(null);
            Seat heir = holder.givenTo(guest, draft.seq() + 1).withPlayer(own);
            Player player = holder.player();
            RoomState state = draft.state()
                    .with(inherited(FormerSeats.without(draft.state().privateState(), guest), holder, heir))
                    .eachSeat(seat -> holder.id().equals(seat.claimed().grantedTo())
                            ? seat.withClaims(Claims.granted(guest))
                            : seat);
            Cause cause = Cause.of(EventType.GRANTED, guest);
            // A seat stays behind only to show its board, or to keep its heir from playing a word that it set.
            if (player == null && !state.isSetter(holder.id())) {
                draft.change(cause, state.without(List.of(holder.id())).with(heir));
            } else if (player != null && isUntouched(player) && mayHaveBoard(draft.state(), guest)) {
                draft.change(cause, state.without(List.of(holder.id())).with(heir.withPlayer(player.givenTo(guest))));
            } else if (player != null && player.open()) {
                RunningRound.recordAs(
                        cause,
                        draft,
                        state.with(emptied(holder, guest)).with(heir),
                        RunningRound.referee(draft).resign(player));
            } else {
                draft.change(cause, state.with(emptied(holder, guest)).with(heir));
            }
        }
    }

    /** The state with none of this guest's claims waiting. */
    static RoomState withdrawn(RoomState state, String guest) {
        return state.eachSeat(seat -> seat.claimed().waiting().contains(guest)
                ? seat.withClaims(seat.claimed().without(guest))
                : seat);
    }

    /** Whether the guest was granted a seat whose board stayed behind in this round, or that set its word. */
    static boolean hasPlayedAsAnother(RoomState state, String guest) {
        return state.seats().stream()
                .anyMatch(seat -> guest.equals(seat.claimed().grantedTo())
                        && (seat.player() != null || state.isSetter(seat.id())));
    }

    private static boolean mayHaveBoard(RoomState state, String claimant) {
        return state.seat(claimant).map(Seat::player).isEmpty()
                && !state.isSetter(claimant)
                && !hasPlayedAsAnother(state, claimant);
    }

    private static void requireAllowed(Draft draft, String claimant, Seat holder, Reason ifKicked) {
        if (draft.state().privateState().hasKicked(claimant)) {
            throw ifKicked.refusal();
        }
        if (draft.online(holder.id())) {
            throw Reason.PLAYER_ONLINE_CLAIM.refusal(holder.name());
        }
        if (!draft.absent(holder.id())) {
            throw Reason.PLAYER_ONLINE_UNKNOWN.refusal(holder.name());
        }
    }

    /** On the bridge a retry empties the moves, and counts a try. */
    private static boolean isUntouched(Player player) {
        return player.open()
                && player.pick() == null
                && player.board().moves().isEmpty()
                && player.board().tries() <= 1;
    }

    private static Seat emptied(Seat holder, String heir) {
        ClubRecord record = holder.record();
        Seat seat = holder.vacated().withScore(0).withClaims(Claims.granted(heir));
        return record == null
                ? seat
                : seat.withRecord(ClubRecord.empty(record.distribution().size()));
    }

    /** The host's rename goes with the name, and an earlier one of the heir's gives way to it. */
    private static PrivateState inherited(PrivateState state, Seat holder, Seat heir) {
        Sanctions sanctions = state.sanctions()
                .with(new Sanctions.Grant(holder.id(), heir.id(), heir.since()))
                .without(holder.id(), Sanction.RENAMED);
        boolean renamed = heir.sanction() == Sanction.RENAMED
                || sanctions.find(heir.id(), Sanction.RENAMED).isPresent();
        return state.with(
                renamed ? sanctions.with(new Sanctions.Entry(heir.id(), Sanction.RENAMED, heir.name(), 0)) : sanctions);
    }
}
