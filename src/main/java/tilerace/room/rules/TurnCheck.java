package tilerace.room.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

/** Refuses a move that comes out of turn, too early, during a pause, or for a round or board that has moved on. */
final class TurnCheck {
    private TurnCheck() {}

    /** The guest's board, if it may take this move now. */
    static Player mover(Draft draft, String guest, Rounds.Move move) {
        Round round = running(draft, move.round());
        Player player = current(
                draft.state()
                        .seat(guest)
                        .filter(seat -> hasOpenBoard(seat) || playsOn(draft, seat))
                        .map(Seat::player)
                        .orElseThrow(() -> ErrorCode.NOT_PLAYING.refusal()),
                move.version());
        requireClocksRunning(draft, round);
        if (player.open() ? !player.onTurn() : player.pick() != null) {
            throw notYourTurn(draft.state(), player);
        }
        return player;
    }

    static void requireClocksRunning(Draft draft, Round round) {
        if (round.pausedAt() != null) {
            throw ErrorCode.PAUSED.refusal();
        }
        if (draft.now() < round.clocks().startsAt()) {
            throw ErrorCode.TOO_EARLY.refusal();
        }
    }

    static Round running(Draft draft, @Nullable Integer number) {
        Round round = draft.state().round();
        if (round != null && number != null && number != round.number()) {
            throw ErrorCode.STALE.because("round").refusal();
        }
        if (round == null || round.over()) {
            throw ErrorCode.NO_ROUND.refusal();
        }
        return round;
    }

    static Player openPlayer(Draft draft, String guest) {
        return draft.state()
                .seat(guest)
                .filter(TurnCheck::hasOpenBoard)
                .map(Seat::player)
                .orElseThrow(() -> ErrorCode.NOT_PLAYING.refusal());
    }

    private static boolean hasOpenBoard(Seat seat) {
        return seat.player() != null && seat.player().open();
    }

    private static boolean playsOn(Draft draft, Seat seat) {
        return seat.person()
                && !seat.left()
                && RunningRound.referee(draft).pace().playsOn();
    }

    private static Player current(Player player, @Nullable Integer version) {
        if (version != null && version != player.version()) {
            throw ErrorCode.STALE.because("board").refusal();
        }
        return player;
    }

    private static Refusal notYourTurn(RoomState state, Player player) {
        if (player.pick() != null) {
            return ErrorCode.NOT_YOUR_TURN.because("picked").refusal();
        }
        List<Seat> movers = state.seats().stream()
                .filter(seat -> seat.player() != null && seat.player().onTurn())
                .toList();
        return movers.size() == 1
                ? ErrorCode.NOT_YOUR_TURN.refusal(movers.get(0).name())
                : ErrorCode.NOT_YOUR_TURN.because("wave").refusal();
    }
}
