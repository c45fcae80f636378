package tilerace.room.rules;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilerace.game.Setting;
import tilerace.room.Member;
import tilerace.room.RoomState;
import tilerace.room.Roster;
import tilerace.room.Seat;
import tilerace.text.ErrorCode;
import tilerace.text.Names;
import tilerace.text.RudeNames;

/** Which name a seat gets, among those that its room already has. */
final class SeatNames {
    private SeatNames() {}

    /** A name that the host gave comes back with its member, whatever they type, unless somebody else has it by now. */
    static Member named(Member member, String typed, RoomState state) {
        if (member.renamed() && !taken(state, member.name(), member.guest())) {
            if (state.occupied(member.guest()).isPresent() && !member.name().equals(typed)) {
                throw ErrorCode.NAME_LOCKED.refusal();
            }
            return member;
        }
        String name = Names.accept(typed);
        if (state.settings().get(Setting.FAMILY_FRIENDLY) && RudeNames.isRude(name)) {
            throw ErrorCode.BAD_NAME.because("rude").refusal();
        }
        // Where seats are private, a refusal would tell who else is here.
        return member.withName(state.seatsArePrivate() ? name : requireFree(state, name, member.guest()))
                .withRenamed(false);
    }

    static String requireFree(RoomState state, String name, String asker) {
        if (taken(state, name, asker)) {
            throw ErrorCode.NAME_TAKEN.refusal(name);
        }
        return name;
    }

    private static boolean taken(RoomState state, String name, String asker) {
        return Stream.concat(state.seated().stream().map(Seat::member), Roster.pupilsOf(state).stream())
                .anyMatch(other -> !other.guest().equals(asker) && Names.alike(other.name(), name));
    }

    /** That name, or else the first free one with a number after it. */
    static String firstFree(RoomState state, String name, String asker) {
        return firstFree(state, number -> number == 1 ? name : name + " " + number, asker);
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
