package tilerace.room.rules;

import org.jspecify.annotations.Nullable;
import tilerace.room.Cause;
import tilerace.round.EventType;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.text.ErrorCode;

/** The commands that start, play, pause and end a round. */
public final class Rounds {
    private Rounds() {}

    public record Start() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            if (draft.state().playing()) {
                throw ErrorCode.ROUND_RUNNING.refusal();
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
                FirstPlays.catchUp(draft);
            }
            Player player = FirstPlays.checked(draft, TurnCheck.mover(draft, guest, this));
            RunningRound.record(draft, RunningRound.referee(draft).move(player, move));
        }
    }

    public record Resign(@Nullable Integer round) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            TurnCheck.running(draft, round);
            RunningRound.record(draft, RunningRound.referee(draft).resign(TurnCheck.openPlayer(draft, guest)));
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

    public record Pause() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            Round round = pausable(draft, guest);
            if (round.pausedAt() == null) {
                draft.change(Cause.of(EventType.PAUSED, guest), draft.state().withRound(round.paused(draft.now())));
            }
        }
    }

    public record Resume() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            Round round = pausable(draft, guest);
            long lost = round.over() ? 0 : draft.now() - draft.roundTime();
            draft.change(
                    Cause.of(EventType.RESUMED, guest),
                    draft.state().withRound(round.resumed(draft.now())).eachPlayer(player -> player.postponed(lost)));
        }
    }

    /** For a mode whose moves come from no seat: the round, unless it takes no move now. */
    public static Round takingMoves(Draft draft, @Nullable Integer number) {
        Round round = TurnCheck.running(draft, number);
        TurnCheck.requireClocksRunning(draft, round);
        return round;
    }

    /** Ends the running round, on nobody's command. */
    public static void finish(Draft draft) {
        RunningRound.record(draft, RunningRound.referee(draft).end(null));
    }

    /** Opens the next round if its time has come, whether or not anybody has the room open. */
    public static void startIfDue(Draft draft) {
        RoundStarter.startIfDue(draft);
    }

    private static Round pausable(Draft draft, String guest) {
        draft.requireHost(guest);
        Round round = draft.state().round();
        if (round == null || !round.pausable()) {
            throw ErrorCode.NO_ROUND.refusal();
        }
        if (round.asynchronous()) {
            throw ErrorCode.BAD_REQUEST.because("pause").refusal();
        }
        return round;
    }
}
