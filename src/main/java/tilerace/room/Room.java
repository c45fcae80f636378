package tilerace.room;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import tilerace.time.Moment;
import tilerace.time.Timeline;

/**
 * A room at one point of its journal. Loading it, following another node and replaying a round are all this one fold.
 *
 * @param position its last commit
 * @param seq its last event
 * @param at the time of that event
 * @param timeline the one that this time and the round's clocks are on
 */
public record Room(
        String code, long position, long seq, long at, Timeline timeline, RoomState state, Receipts receipts) {

    public static Room created(String code, RoomState state, Moment now) {
        return new Room(code, 0, 0, now.millis(), now.timeline(), state, Receipts.NONE);
    }

    /** As much of the room as viewers were shown just after a round started, from that change alone. */
    public static Room startedBy(String code, Change start) {
        RoomState state = new RoomState(
                requireNonNull(start.hosts()),
                requireNonNull(start.settings()),
                start.round(),
                start.seats(),
                List.of(),
                new Parts(start.parts()));
        return new Room(code, 0, start.seq(), start.at(), Timeline.UNBROKEN, state, Receipts.NONE);
    }

    public Room apply(Change change) {
        Timeline next = requireNonNullElse(change.timeline(), timeline);
        return new Room(code, position, change.seq(), change.at(), next, change.applyTo(state), receipts);
    }

    public Room apply(Commit commit) {
        Room next = this;
        for (Change change : commit.changes()) {
            next = next.apply(change);
        }
        return next.past(commit);
    }

    /** Notes a commit whose changes have been applied. */
    public Room past(Commit commit) {
        Receipt receipt = commit.receipt();
        Receipts kept = receipt == null
                ? receipts
                : receipts.with(
                        receipt,
                        guest -> state.hosts().includes(guest)
                                || state.seat(guest).isPresent());
        return new Room(code, commit.position(), seq, at, timeline, state, kept);
    }
}
