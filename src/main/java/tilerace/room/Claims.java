package tilerace.room;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;

/**
 * Who says that a seat is theirs from another browser, and who has been given it.
 *
 * @param waiting guests whom the host has yet to answer, the earliest first
 * @param grantedTo on a seat that stays only for its board: the guest who now has its name, and no board this round
 */
public record Claims(List<String> waiting, @Nullable String grantedTo) {
    public static final Claims NONE = new Claims(List.of(), null);

    // A seat travels whole in each of its events, and anyone can become a new guest.
    private static final int MOST_WAITING = 3;

    /** The earliest claim makes way, so that strangers can't keep the owner from asking. */
    public Claims by(String guest) {
        return new Claims(Lists.plusUpTo(MOST_WAITING, Lists.without(waiting, guest), guest), grantedTo);
    }

    public Claims without(String guest) {
        return new Claims(Lists.without(waiting, guest), grantedTo);
    }

    /** A grant bars a second board in its own round only. */
    public Claims inNextRound() {
        return new Claims(waiting, null);
    }

    public static Claims granted(String guest) {
        return new Claims(List.of(), guest);
    }
}
