package tilerace.room.rules;

import org.jspecify.annotations.Nullable;
import tilerace.room.Reason;
import tilerace.room.RoomState;
import tilerace.room.format.RoomFormat;
import tilerace.round.Player;

/** The commands that start, play and end a round. */
public final class Rounds {
    private Rounds() {}

    public record Start() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            if (state.playing()) {
                throw Reason.ROUND_RUNNING.refusal();
            }
            if (state.seated().isEmpty() && !RoomFormat.of(state.settings()).startsEmpty()) {
                throw Reason.NOT_PLAYING_NOBODY.refusal();
            }
            RoundStarter.start(draft, guest);
        }
    }

    /** With a round's number or a board's version, a late resend can't land in the wrong place. */
    public record Move(
            String move, @Nullable Integer round, @Nullable Integer version) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            if (draft.state().occupied(guest).isPresent()) {
                RoundStarter.startIfDue(draft);
            }
            Player player = TurnCheck.mover(draft, guest, this);
            RunningRound.record(draft, RunningRound.referee(draft).move(player, move));
        }
    }

    public record Resign(@Nullable Integer round) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            TurnCheck.running(draft, round);
            RunningRound.record(draft, RunningRound.referee(draft).resign(TurnCheck.openPlayer(draft, guest, null)));
        }
    }

    public record End(@Nullable Integer round) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            TurnCheck.running(draft, round);
            RunningRound.record(draft, RunningRound.referee(draft).end(guest));
        }
    }
}
