package tilerace.room.format;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tilerace.game.Lists;
import tilerace.room.Member;
import tilerace.room.Part;
import tilerace.room.Seat;
import tilerace.round.Round;

/** The last few days that a club's clock jumped out of, kept in case the clock comes back. */
public record SavedDays(List<Saved> days) implements Part {
    public static final SavedDays NONE = new SavedDays(List.of());

    /** @param cutShort the jump closed it, so the club's table has its first place and its unfinished boards too early */
    public record Saved(Round round, List<Seat> seats, boolean cutShort) {
        long day() {
            return ClubFormat.dayOf(round);
        }

        Optional<Seat> seatOf(Member member) {
            return seats.stream()
                    .filter(seat -> seat.member().id() == member.id())
                    .findFirst();
        }
    }

    @Override
    public SavedDays eachMember(UnaryOperator<Member> change) {
        return new SavedDays(Lists.map(
                days,
                day -> new Saved(day.round(), Lists.map(day.seats(), seat -> seat.changing(change)), day.cutShort())));
    }
}
