package tilerace.room.live;

import java.util.concurrent.atomic.AtomicLong;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.rules.Command;
import tilerace.round.EventType;
import tilerace.text.ErrorCode;

/**
 * Keeps the rooms in memory within a budget of bytes. As it fills, empty rooms leave early. Then further rooms and large
 * additions are refused, and at last newcomers. Those who are in a room can always play on.
 */
public final class RoomMemory {
    // The mailbox, the timer, the topic and the rest that serve a room.
    private static final int BYTES_AROUND_A_ROOM = 4 * 1024;
    // A move and its receipt, and then whatever is larger, such as a new member.
    private static final int BYTES_PER_COMMIT = 256;
    private static final int BYTES_PER_OTHER_CHANGE = 768;
    private static final int LARGE_ADDITION = 4 * 1024;

    private final long budget;
    private final AtomicLong used = new AtomicLong();

    public RoomMemory(long budget) {
        this.budget = budget;
    }

    public long used() {
        return used.get();
    }

    /** How many bytes of empty rooms should leave, so that only rooms with people in them can fill the budget. */
    long excess() {
        return used() - budget / 2;
    }

    /** Refuses another room. The last quarter is kept for the growth of those that are open. */
    void requireSpace() {
        if (nearlyFull()) {
            throw ErrorCode.UNAVAILABLE.because("rooms").refusal();
        }
    }

    private boolean nearlyFull() {
        return used() >= budget - budget / 4;
    }

    /** The command, refused if there is no space for what it adds. */
    Command guarding(Command command) {
        return (draft, guest) -> {
            RoomState before = draft.state();
            command.decide(draft, guest);
            if (nearlyFull() && (addsMuch(before, draft.state()) || (used() >= budget && isNewcomer(before, guest)))) {
                throw ErrorCode.UNAVAILABLE.because("memory").refusal();
            }
        };
    }

    private static boolean addsMuch(RoomState before, RoomState after) {
        return !before.parts().equals(after.parts())
                && Weight.of(after.parts()) - Weight.of(before.parts()) > LARGE_ADDITION;
    }

    private static boolean isNewcomer(RoomState state, String guest) {
        return state.member(guest).isEmpty() && !state.hosts().includes(guest);
    }

    /** What one room takes of the budget. Change it from the room's mailbox. */
    final class Account {
        private volatile long bytes;
        private long grown;

        long bytes() {
            return bytes;
        }

        void weigh(Room room) {
            grown = 0;
            set(BYTES_AROUND_A_ROOM + Weight.of(room));
        }

        /**
         * Weighing takes time in proportion to the room, so it waits until usual commits could have doubled it. Only a
         * part can be large by itself.
         */
        void follow(Room room, Commit commit) {
            grown += BYTES_PER_COMMIT;
            boolean hasParts = false;
            for (Change change : commit.changes()) {
                grown += change.cause().type().equals(EventType.MOVED) ? 0 : BYTES_PER_OTHER_CHANGE;
                hasParts |= !change.parts().isEmpty();
            }
            if (grown >= bytes || hasParts) {
                weigh(room);
            }
        }

        void close() {
            set(0);
        }

        private void set(long next) {
            used.addAndGet(next - bytes);
            bytes = next;
        }
    }
}
