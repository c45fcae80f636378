package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import tilerace.room.Cause;
import tilerace.room.RoomState;
import tilerace.room.format.RoomFormat;
import tilerace.round.Player;
import tilerace.round.Referee;
import tilerace.round.Round;
import tilerace.round.RoundEvent;
import tilerace.round.RoundState;

/** Joins a room to its round: gives the round's referee, and turns what that decides into the room's changes. */
final class RunningRound {
    private RunningRound() {}

    static Referee referee(Draft draft) {
        Round round = requireNonNull(draft.state().round());

        return new Referee(
                new RoundState(
                        draft.context().catalog().game(round.settings()),
                        round,
                        draft.state().players()),
                RoomFormat.of(round.settings()).pace(round.settings()),
                draft.roundTime());
    }

    static void record(Draft draft, List<RoundEvent> events) {
        for (RoundEvent event : events) {
            draft.change(
                    Cause.of(event.type(), event.by()), withEvent(draft.state(), event.state(), draft.roundTime()));
        }
    }

    /** The same, but the first event has this cause and also carries the other differences of {@code state}. */
    static void recordAs(Cause cause, Draft draft, RoomState state, List<RoundEvent> events) {
        draft.change(cause, withEvent(state, events.get(0).state(), draft.roundTime()));
        record(draft, events.subList(1, events.size()));
    }

    /** The room with its boards as the event left them, and at the end with the points and the series. */
    private static RoomState withEvent(RoomState state, RoundState played, long now) {
        Round round = played.round();
        RoomFormat format = RoomFormat.of(round.settings());
        Map<String, Player> players = played.playersById();
        RoomState next = state.eachSeat(seat -> {
            Player player = players.get(seat.id());
            return player == null ? seat : format.played(seat, player, round);
        });
        return round.over() ? scored(next).with(format.ended(round, now)) : next.with(round);
    }

    private static RoomState scored(RoomState state) {
        int boards = state.players().size();
        return state.eachSeat(seat -> seat.player() == null
                ? seat
                : seat.withScore(seat.score() + seat.player().points(boards)));
    }
}
