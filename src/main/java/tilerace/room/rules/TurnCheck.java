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
        Player player = openPlayer(draft, guest, move.version());
        if (round.pausedAt() != null) {
            throw ErrorCode.PAUSED.refusal();
        }
        if (draft.now() < round.clocks().startsAt()) {
            throw ErrorCode.TOO_EARLY.refusal();
        }
        if (!player.onTurn()) {
            throw notYourTurn(draft.state(), player);
        }
        return player;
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

    static Player openPlayer(Draft draft, String guest, @Nullable Integer version) {
        Player player = draft.state()
                .seat(guest)
                .map(Seat::player)
                .filter(Player::open)
                .orElseThrow(() -> ErrorCode.NOT_PLAYING.refusal());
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
