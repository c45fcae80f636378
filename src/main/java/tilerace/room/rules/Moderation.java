package tilerace.room.rules;

import java.util.stream.Stream;
import tilerace.room.Cause;
import tilerace.room.Cause.LeaveReason;
import tilerace.room.Member;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.EventType;
import tilerace.round.Player;
import tilerace.text.ErrorCode;
import tilerace.text.Names;

/** The commands with which a host deals with one guest's conduct. */
public final class Moderation {
    private Moderation() {}

    public record Rename(String player, String name) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            Seating.requireHostActingOnOther(draft, guest, player);
            Member member = Seating.requireSeated(draft, player).member();
            // The filter can be wrong about a name, and the host has the last word.
            String given = SeatNames.requireFree(draft.state(), Names.accept(name), player);
            draft.change(
                    Cause.of(EventType.RENAMED, player),
                    draft.state().with(member.withName(given).withRenamed(true)));
        }
    }

    /** It also reaches someone who has been here and has no seat just now, or coming and going would dodge it. */
    public record Kick(String player) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            Seating.requireHostActingOnOther(draft, guest, player);
            RoomState state = draft.state();
            if (state.member(player).isEmpty() && !draft.knows(player)) {
                throw ErrorCode.NO_SUCH_PLAYER.refusal();
            }
            Member member = state.member(player).orElseGet(() -> draft.newMember(player, ""));
            if (!member.person()) {
                state.seat(player).ifPresent(seat -> Seating.unseat(draft, state, seat, LeaveReason.KICKED));
            } else if (!member.hidden()) {
                kick(
                        draft,
                        member.withKick(
                                state.occupied(player).isPresent() ? Member.Kick.FROM_SEAT : Member.Kick.WHILE_AWAY));
            }
        }
    }

    private static void kick(Draft draft, Member kicked) {
        Cause cause = new Cause(EventType.LEFT, kicked.guest(), LeaveReason.KICKED);
        RoomState state = draft.state().with(kicked).withinLimit();
        Seat seat = state.seat(kicked.guest()).orElse(null);
        if (seat == null || seat.player() == null) {
            draft.change(cause, state.dropping(Stream.ofNullable(seat).toList()));
        } else {
            RunningRound.recordAs(
                    cause,
                    draft,
                    state.with(seat.vacated()),
                    RunningRound.referee(draft).disqualify(seat.player()));
        }
    }

    /** The member is back with all that the kick took: their seat, name and score, and this round's board. */
    public record Unkick(String player) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            Member kicked = draft.state()
                    .member(player)
                    .filter(member -> member.kick() != null)
                    .orElseThrow(
                            () -> ErrorCode.NO_SUCH_PLAYER.because("kicked").refusal());
            Member back = kicked.withKick(null);
            RoomState state = draft.state().with(back);
            if (kicked.kick() == Member.Kick.FROM_SEAT) {
                Seating.requireSpace(draft, player);
                state = Seating.seated(draft, back.withName(SeatNames.firstFree(state, back.name(), player)));
            }
            Cause cause = Cause.of(EventType.UNKICKED, player);
            Player board = state.seat(player).map(Seat::player).orElse(null);
            if (board == null || board.beforeKick() == null) {
                draft.change(cause, state);
            } else {
                RunningRound.recordAs(
                        cause, draft, state, RunningRound.referee(draft).readmit(board));
            }
        }
    }
}
