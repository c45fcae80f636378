package tilerace.room.rules;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tilerace.room.Reason;
import tilerace.room.RoomState;
import tilerace.room.Sanction;
import tilerace.room.Sanctions;

/** Which name a seat gets, among those that its room already has. */
final class SeatNames {
    private SeatNames() {}

    /** A name that the host gave comes back with its guest, whatever they type, unless somebody else has it by now. */
    static Optional<String> givenByHost(RoomState state, String guest, String typed) {
        Optional<String> given = state.privateState()
                .sanctions()
                .find(guest, Sanction.RENAMED)
                .map(Sanctions.Entry::name)
                .filter(name -> !taken(state, name, guest));
        if (given.isPresent()
                && state.occupied(guest).isPresent()
                && !given.get().equals(typed)) {
            throw Reason.NAME_LOCKED.refusal();
        }
        return given;
    }

    static String accept(RoomState state, String typed, String asker) {
        String name = Names.accept(typed);
        if (state.settings().forbids(name)) {
            throw Reason.BAD_NAME_RUDE.refusal();
        }
        if (taken(state, name, asker)) {
            throw Reason.NAME_TAKEN.refusal(name);
        }
        return name;
    }

    private static boolean taken(RoomState state, String name, String asker) {
        return state.seated().stream().anyMatch(seat -> !seat.id().equals(asker) && Names.alike(seat.name(), name));
    }

    /** The first free one of a row of names, counted from 1. */
    static String firstFree(RoomState state, IntFunction<String> numbered, String asker) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(numbered)
                .filter(name -> !taken(state, name, asker))
                .findFirst()
                .orElseThrow();
    }
}
