package tilerace.room.rules;

import java.util.List;
import tilerace.room.Cause;
import tilerace.room.LeaveReason;
import tilerace.room.Ranks;
import tilerace.room.Reason;
import tilerace.room.RoomState;
import tilerace.room.Sanction;
import tilerace.room.Sanctions;
import tilerace.room.Seat;
import tilerace.round.EventType;

/** The commands with which a host deals with one guest's conduct. */
public final class Moderation {
    private Moderation() {}

    public record Rename(String player, String name) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            Seating.requireHostActingOnOther(draft, guest, player);
            RoomState state = draft.state();
            Seat seat = Seating.requireSeated(draft, player);
            String given = SeatNames.accept(state, name, player);
            RoomState renamed = noting(state, new Sanctions.Entry(player, Sanction.RENAMED, given, 0));
            draft.change(
                    Cause.of(EventType.RENAMED, player),
                    namingLeftBehind(renamed, player, given).with(seat.renamed(given)));
        }
    }

    /** It also reaches someone who has been here and has no seat just now, or coming and going would dodge it. */
    public record Kick(String player) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            Seating.requireHostActingOnOther(draft, guest, player);
            RoomState state = draft.state();
            Seat seat = state.seat(player).orElse(null);
            if (seat == null && !draft.knows(player)) {
                throw Reason.NO_SUCH_PLAYER.refusal();
            }
            if (seat != null && !seat.person()) {
                Seating.unseat(draft, seat, LeaveReason.KICKED);
            } else if (state.privateState()
                    .sanctions()
                    .find(player, Sanction.KICKED)
                    .isEmpty()) {
                Sanctions.Entry entry = new Sanctions.Entry(
                        player, Sanction.KICKED, seat == null ? null : seat.name(), seat == null ? 0 : seat.score());
                kick(draft, noting(state.with(state.privateState().kicking(player)), entry), player);
                leftBehindBy(state, player).forEach(former -> kick(draft, draft.state(), former.id()));
            }
        }
    }

    /** The guest may sit down again, and finds their name and score. A board that the kick closed stays closed. */
    public record Unkick(String player) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            if (!state.privateState().hasKicked(player)) {
                throw Reason.NO_SUCH_PLAYER_KICKED.refusal();
            }
            RoomState lifted = state.with(state.privateState().unkicking(player));
            draft.change(
                    Cause.of(EventType.UNKICKED, player),
                    state.privateState()
                            .sanctions()
                            .find(player, Sanction.KICKED)
                            .map(kick -> restoring(lifted, kick))
                            .orElse(lifted));
        }
    }

    private static void kick(Draft draft, RoomState banned, String guest) {
        Cause cause = new Cause(EventType.LEFT, guest, LeaveReason.KICKED);
        Seat seat = banned.seat(guest).orElse(null);
        if (seat == null || seat.player() == null) {
            draft.change(cause, banned.without(List.of(guest)));
        } else if (banned.playing()) {
            RunningRound.recordAs(
                    cause,
                    draft,
                    banned.with(seat.vacated().kicked()),
                    RunningRound.referee(draft).disqualify(seat.player()));
        } else {
            draft.change(
                    cause,
                    banned.withSeats(
                            Ranks.closedUp(banned.with(seat.vacated().kicked()).seats())));
        }
    }

    private static RoomState restoring(RoomState state, Sanctions.Entry kick) {
        String name = kick.name();
        if (name == null) {
            return state;
        }
        Seat seat = state.seat(kick.guest())
                .orElse(Seat.fresh(kick.guest(), name, 0, null).vacated());
        return namingLeftBehind(state, kick.guest(), name)
                .with(state.privateState()
                        .sanctions()
                        .applyTo(seat.named(name, null).withScore(kick.score())));
    }

    /** The seats that still show this guest's name, with the boards that stayed behind at a grant. */
    private static List<Seat> leftBehindBy(RoomState state, String guest) {
        return state.seats().stream()
                .filter(seat -> !seat.id().equals(guest)
                        && state.privateState().sanctions().ownerOf(seat).equals(guest))
                .toList();
    }

    private static RoomState namingLeftBehind(RoomState state, String guest, String name) {
        List<Seat> leftBehind = leftBehindBy(state, guest);
        return state.eachSeat(seat ->
                leftBehind.contains(seat) ? state.privateState().sanctions().applyTo(seat.named(name, null)) : seat);
    }

    private static RoomState noting(RoomState state, Sanctions.Entry entry) {
        return state.with(
                state.privateState().with(state.privateState().sanctions().with(entry)));
    }
}
