package tilerace.room;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Settings;
import tilerace.round.Round;
import tilerace.time.Timeline;

/**
 * An event with nothing hidden: whatever changed in a room, each piece whole. Applying it runs no rules, so a stored
 * game does not depend on today's rules or word lists.
 *
 * @param timeline set in the room's first event after a break in the service's time
 * @param gone the guests whose seats were dropped
 */
@RecordBuilder
public record Change(
        long seq,
        long at,
        @Nullable Timeline timeline,
        Cause cause,
        @Nullable Hosts hosts,
        @Nullable Settings settings,
        @Nullable Round round,
        List<Seat> seats,
        List<String> gone,
        @Nullable Former former,
        List<Part> parts,
        CurrentClass.@Nullable Ended endedClass)
        implements ChangeBuilder.With {

    /** The former members that are new or different, and the guests who hold none any more. */
    public record Former(List<Member> changed, List<String> gone) {
        static @Nullable Former between(List<Member> before, List<Member> after) {
            if (before.equals(after)) {
                return null;
            }
            Set<Member> same = Set.copyOf(before);
            Set<String> kept = Set.copyOf(Lists.map(after, Member::guest));
            return new Former(
                    after.stream().filter(member -> !same.contains(member)).toList(),
                    before.stream()
                            .map(Member::guest)
                            .filter(guest -> !kept.contains(guest))
                            .toList());
        }

        RoomState applyTo(RoomState state) {
            RoomState next = state.withoutFormer(gone);
            for (Member member : changed) {
                next = next.with(member);
            }
            return next;
        }
    }

    /** A round's start carries all that viewers are shown, so its replay needs nothing earlier. Its end has every seat. */
    public static Change between(
            RoomState before, RoomState after, Cause cause, long seq, long at, @Nullable Timeline timeline) {
        boolean whole = cause.startsRound();
        List<Seat> seats = new ArrayList<>();
        for (int index = 0; index < after.seats().size(); index++) {
            Seat seat = after.seats().get(index);
            if (whole || cause.endsRound() || !seat.equals(seatIn(before, seat.guest(), index))) {
                seats.add(seat);
            }
        }
        List<String> gone = new ArrayList<>();
        for (int index = 0; index < before.seats().size(); index++) {
            String guest = before.seats().get(index).guest();
            if (seatIn(after, guest, index) == null) {
                gone.add(guest);
            }
        }
        CurrentClass lastClass = before.part(CurrentClass.class);
        return new Change(
                seq,
                at,
                timeline,
                cause,
                ifChanged(before.hosts(), after.hosts(), whole),
                ifChanged(before.settings(), after.settings(), whole),
                ifChanged(before.round(), after.round(), whole),
                List.copyOf(seats),
                List.copyOf(gone),
                Former.between(before.former(), after.former()),
                changedParts(before, after, whole),
                lastClass.equals(after.part(CurrentClass.class))
                        ? null
                        : new CurrentClass.Ended(lastClass, before.members()));
    }

    /** A seat is nearly always where it was, which spares a search. */
    private static @Nullable Seat seatIn(RoomState state, String guest, int likelyIndex) {
        List<Seat> seats = state.seats();
        return likelyIndex < seats.size() && seats.get(likelyIndex).guest().equals(guest)
                ? seats.get(likelyIndex)
                : state.seat(guest).orElse(null);
    }

    private static <T> @Nullable T ifChanged(@Nullable T before, @Nullable T after, boolean always) {
        return always || !Objects.equals(before, after) ? after : null;
    }

    private static List<Part> changedParts(RoomState before, RoomState after, boolean allShown) {
        if (!allShown && before.parts().equals(after.parts())) {
            return List.of();
        }
        return after.parts().all().stream()
                .filter(part -> !before.parts().all().contains(part)
                        || (allShown && !part.shown().isEmpty()))
                .toList();
    }

    RoomState applyTo(RoomState state) {
        RoomState next = hosts == null ? state : state.withHosts(hosts);
        next = settings == null ? next : next.withSettings(settings);
        next = round == null ? next : next.withRound(round);
        for (Part part : parts) {
            next = next.with(part);
        }
        for (Seat seat : seats) {
            next = next.with(seat);
        }
        next = gone.isEmpty() ? next : next.withoutSeats(gone);
        return former == null ? next : former.applyTo(next);
    }
}
