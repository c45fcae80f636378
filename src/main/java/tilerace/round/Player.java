package tilerace.round;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Status;

/**
 * A seat's part in one round: its board, and what the pace keeps about it.
 *
 * @param id the guest who holds the seat
 * @param pick the move that waits until everybody has picked
 * @param acted they have sent a move, which a board of missed clocks does not show
 * @param misses clocks missed in a row
 * @param arrival 1 for the first to solve, 2 for the second; 0 until then. Each solve in a sequence renews it.
 * @param awaitedSince when the board last came on turn or took a move, unless that was the round's start
 * @param beforeKick the board as it stood when its player was kicked, for as long as it can be given back
 * @param unranked whether they have met this puzzle elsewhere, and so play it for no rank
 * @param standing orders the boards that have no rank: see {@link Pace#standing}
 */
@RecordBuilder
public record Player(
        String id,
        Board board,
        int version,
        boolean onTurn,
        @Nullable AcceptedMove pick,
        boolean acted,
        int misses,
        long thinkingMillis,
        int arrival,
        @Nullable Integer rank,
        @Nullable Long awaitedSince,
        @Nullable Board beforeKick,
        boolean unranked,
        List<Integer> standing,
        @Nullable Details details)
        implements PlayerBuilder.With {

    /**
     * What one pace keeps about a player. It is a record, which is stored with them. Rivals and time change it too, so
     * it does not count towards the board's version: that would refuse a move that is on its way.
     */
    public interface Details {
        /** When the player's own clock runs out, or {@link Clocks#NEVER}. */
        long deadline();

        /** With its times so much later, after a pause, an outage or a step of the clock. */
        Details postponed(long millis);

        /** With the guests whom it names replaced, after a seat has changed hands. */
        Details withGuests(UnaryOperator<String> renamed);

        /** A record whose components are sent to everybody, as fields of the board. */
        Record shown(boolean open);
    }

    static Player fresh(String id, Board board) {
        return new Player(id, board, 0, false, null, false, 0, 0, 0, null, null, null, false, List.of(), null);
    }

    public boolean open() {
        return board.status().open();
    }

    public boolean is(Status status) {
        return board.status() == status;
    }

    public long deadline() {
        return details == null || !open() ? Clocks.NEVER : details.deadline();
    }

    /** With their own clock giving back so much time. */
    public Player postponed(long millis) {
        return details == null ? this : withDetails(details.postponed(millis));
    }

    public boolean hasMoved() {
        return !board.moves().isEmpty() || board.tries() > 1 || !board.past().isEmpty();
    }

    /** Whether they solved it or used every try. Giving up does not count, or it would be a free look at the answer. */
    public boolean playedToTheEnd() {
        return is(Status.SOLVED) || is(Status.FAILED);
    }

    /** What their rank scores in a round of this many boards. */
    public int points(int boards) {
        return rank == null ? 0 : boards - rank + 1;
    }

    /** A new board uses up the pick, and a board that is done is never on turn. */
    public Player after(Board next) {
        return withBoard(next).withPick(null).withOnTurn(onTurn && next.status().open());
    }

    public Player picking(AcceptedMove move) {
        return withPick(move).withOnTurn(false);
    }

    /** With its moves' times on a clock that has been set forward by so much. It is still the same version. */
    public Player stepped(long millis) {
        return postponed(millis)
                .withBoard(board.stepped(millis))
                .withAwaitedSince(awaitedSince == null ? null : Long.valueOf(awaitedSince + millis))
                .withBeforeKick(beforeKick == null ? null : beforeKick.stepped(millis));
    }

    /** After those two guests have exchanged their seats. */
    public Player withSeatsSwapped(String one, String other) {
        return details == null
                ? this
                : withDetails(
                        details.withGuests(guest -> guest.equals(one) ? other : guest.equals(other) ? one : guest));
    }

    Player closed(Status status) {
        return after(board.withStatus(status));
    }

    Player withNextVersion(Player earlier, long now) {
        if (equals(earlier)) {
            return earlier;
        }
        // A pace that decides several events at once leaves both of these as they were before the first.
        Player counted = withVersion(earlier.version).withStanding(earlier.standing);
        if (counted.withDetails(earlier.details).equals(earlier)) {
            return counted;
        }
        boolean awaitedAfresh = onTurn
                && !(earlier.onTurn
                        && board.moves().equals(earlier.board.moves())
                        && board.tries() == earlier.board.tries());
        return (awaitedAfresh ? withAwaitedSince(now) : this).withVersion(earlier.version + 1);
    }
}
