package tilerace.room.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tilerace.game.Lists;
import tilerace.room.ClubRecord;
import tilerace.room.FormerSeat;
import tilerace.room.PrivateState;
import tilerace.room.Seat;

/** Keeps the score and the club record of a guest who leaves or is removed, until they return. */
final class FormerSeats {
    // The list is stored whole at the start of each round, so it must not grow for ever.
    static final int KEPT = 100;

    private FormerSeats() {}

    /** Notes seats that are being dropped. Bots and kicked guests don't return. */
    static PrivateState keeping(PrivateState state, List<Seat> dropped) {
        List<FormerSeat> all = new ArrayList<>(in(state));
        dropped.stream()
                .filter(seat -> seat.person() && !state.hasKicked(seat.id()))
                .forEach(seat -> all.add(new FormerSeat(seat.id(), seat.score(), seat.record())));
        return with(state, all);
    }

    /** For a round that starts everybody from zero. */
    static PrivateState withoutScores(PrivateState state) {
        return with(
                state.with(state.sanctions().withoutScores()),
                in(state).stream()
                        .map(former -> new FormerSeat(former.id(), 0, former.record()))
                        .toList());
    }

    /** A new seat, with whatever its guest had earned before. */
    static Seat restored(PrivateState state, Seat fresh) {
        for (FormerSeat former : in(state)) {
            if (former.id().equals(fresh.id())) {
                ClubRecord record = former.record();
                return (record == null ? fresh : fresh.withRecord(record)).withScore(former.score());
            }
        }
        return fresh;
    }

    static PrivateState without(PrivateState state, String guest) {
        return with(
                state,
                in(state).stream().filter(former -> !former.id().equals(guest)).toList());
    }

    /** Passers-by who earned nothing are left out, so they can't push out a member. */
    private static PrivateState with(PrivateState state, List<FormerSeat> seats) {
        List<FormerSeat> earned = seats.stream()
                .filter(former -> former.score() > 0
                        || (former.record() != null && former.record().played() > 0))
                .toList();
        return state.withFormerSeats(Lists.last(KEPT, earned));
    }

    private static List<FormerSeat> in(PrivateState state) {
        return Objects.requireNonNullElse(state.formerSeats(), List.of());
    }
}
