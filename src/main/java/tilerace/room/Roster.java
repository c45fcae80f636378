package tilerace.room;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilerace.game.Lists;

/**
 * Who may take a seat. Each pupil is a {@link Member} from the start, which holds their name and PIN.
 *
 * @param order the pupils' ids, as the owner listed them
 * @param idsUsed how many ids the room's rosters have set aside. They count down from -1, as other members' count up.
 */
public record Roster(List<Long> order, long idsUsed) implements Part {
    public static final Roster NONE = new Roster(List.of(), 0);

    public boolean inForce() {
        return !order.isEmpty();
    }

    public Roster emptied() {
        return new Roster(List.of(), idsUsed);
    }

    /** The room's pupils, in the owner's order. */
    public static List<Member> pupilsOf(RoomState state) {
        if (!state.part(Roster.class).inForce()) {
            return List.of();
        }

        Map<Long, Member> byId =
                state.members().stream().filter(Member::pupil).collect(Collectors.toMap(Member::id, pupil -> pupil));
        return state.part(Roster.class).order.stream()
                .flatMap(id -> Stream.ofNullable(byId.get(id)))
                .toList();
    }

    /** Their names and PINs. */
    public static List<Pupil> classList(RoomState state) {
        return Lists.map(pupilsOf(state), pupil -> new Pupil(pupil.name(), requireNonNull(pupil.pin())));
    }

    @Override
    public Map<String, Object> shown() {
        return ownersMaterial() ? Map.of("roster", inForce()) : Map.of();
    }

    @Override
    public boolean ownersMaterial() {
        return idsUsed > 0;
    }
}
