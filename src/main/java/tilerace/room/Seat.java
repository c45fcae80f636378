package tilerace.room;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Feat;
import tilerace.game.Lists;
import tilerace.round.Player;

/**
 * A member's place in the room.
 *
 * @param since the event at which they last sat down, which says who is longest seated
 * @param left they have gone, and the seat stays only to show their board
 * @param player their part in the current or last round, if they have a board in it
 * @param claims the guests who say that the seat is theirs from another browser, the earliest first
 * @param marks the names of the flags that a mode has put on it
 * @param winnings set from the end of a game night's round until the next starts
 */
@RecordBuilder
public record Seat(
        Member member,
        long since,
        boolean left,
        @Nullable Player player,
        List<String> claims,
        List<String> marks,
        @Nullable Winnings winnings)
        implements SeatBuilder.With {

    /** @param gained what the round added to the score */
    public record Winnings(int gained, @Nullable Feat award) {}

    public static Seat of(Member member, long since) {
        return new Seat(member, since, false, null, List.of(), List.of(), null);
    }

    /** Its id in the protocol. */
    public String guest() {
        return member.guest();
    }

    public String name() {
        return member.shownName();
    }

    public boolean bot() {
        return member.skill() != null;
    }

    public boolean person() {
        return member.person();
    }

    public Seat changing(UnaryOperator<Member> change) {
        return withMember(change.apply(member));
    }

    public Seat vacated() {
        return withLeft(true).withClaims(List.of());
    }

    public Seat heldBy(String guest) {
        return withMember(member.withGuest(guest)).withPlayer(player == null ? null : player.withId(guest));
    }

    public Seat marked(String mark, boolean set) {
        return marks.contains(mark) == set
                ? this
                : withMarks(set ? Lists.plus(marks, mark) : Lists.without(marks, mark));
    }
}
