package tilerace.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.room.Cause;
import tilerace.room.Change;
import tilerace.room.Member;
import tilerace.room.Seat;
import tilerace.round.EventType;
import tilerace.round.Player;

/**
 * What is left of a room with private seats for anybody but its owner. It goes by the member and not by the guest, since
 * one tablet may have played for several pupils.
 *
 * @param member the viewer's, if they hold one
 * @param guest the viewer, unless this is for a replay, in which their id may stand for somebody else
 */
public record OwnSeatOnly(@Nullable Long member, @Nullable String guest, String owner) {

    /** Their own seat, without the rank, standing and score, which all tell how the others did. */
    List<Seat> of(List<Seat> seats) {
        return seats.stream()
                .filter(seat -> member != null && seat.member().id() == member)
                .map(OwnSeatOnly::unranked)
                .toList();
    }

    /** Somebody else's doing becomes a change that only keeps the count of events. */
    Change of(Change change) {
        String by = change.cause().by();
        List<Seat> own = of(change.seats());
        if (own.stream().anyMatch(seat -> seat.guest().equals(by))) {
            return change.withSeats(own);
        }

        Change ownGone = change.withGone(
                change.gone().stream().filter(id -> id.equals(guest)).toList());
        return by == null || by.equals(owner) || by.equals(guest)
                ? ownGone.withSeats(own)
                : ownGone.withSeats(List.of()).withCause(Cause.of(EventType.PROGRESS, null));
    }

    List<String> online(List<String> online) {
        return online.stream()
                .filter(id -> id.equals(owner) || id.equals(guest))
                .toList();
    }

    private static Seat unranked(Seat seat) {
        Player player = seat.player();
        Member member = seat.member();
        return seat.withMember(member.withScore(0).withRecord(null))
                .withPlayer(player == null ? null : player.withRank(null).withStanding(List.of()));
    }
}
