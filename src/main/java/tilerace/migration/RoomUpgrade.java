package tilerace.migration;

import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.store.Rows;

/** Converts the JSON of one room. Each method throws a {@link RuntimeException} for a row that it can't understand. */
final class RoomUpgrade {
    private final Outages outages;
    private final Room stored;
    private long lastEventAt;

    /**
     * The old snapshot is the room at its {@code position}. That is 0, the room as it was created, until the room has
     * 256 commits. From then on, the state before the first commit is stored nowhere.
     */
    RoomUpgrade(Outages outages, String format1Snapshot) {
        this.outages = outages;
        this.stored = Rows.read(Rows.FORMAT, format1Snapshot, Room.class);
        this.lastEventAt = stored.at();
    }

    /**
     * Called for each commit in order. The first is at position 1, unless the room's early commits were damaged. Then it
     * is the one that follows the old snapshot, and there may be none at all.
     */
    String commit(String format1Json) {
        for (Change change : Rows.read(Rows.FORMAT, format1Json, Commit.class).changes()) {
            lastEventAt = change.at();
        }
        return format1Json;
    }

    /** The room at the old snapshot's position or any later one. Called once, after the last commit. */
    String snapshot() {
        return Rows.write(new Room(
                stored.code(),
                stored.position(),
                stored.seq(),
                stored.at(),
                stored.timeline() == null ? outages.timelineAt(lastEventAt) : stored.timeline(),
                stored.state(),
                stored.receipts()));
    }
}
