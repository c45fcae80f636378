package tilerace.room.live;

import static org.assertj.core.api.Assertions.assertThat;

import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.round.EventType;
import tilerace.round.Schedule;

/** Folds a simulated room's journal, and checks by the true time that no clock is cut short or stands still. */
final class DurationChecks {
    static final int ROUND_SECONDS = 40;
    static final int TURN_SECONDS = 8;
    /** How often to call {@link #readNewEvents}, which is also about how closely nodes agree. */
    static final long PRECISION_MILLIS = 50;

    private static final long COUNTDOWN_MILLIS = 3000;
    // A node that starts again listens for others, and an outage is dated from the last heartbeat.
    private static final long LATE_MILLIS = 2000;

    private final SimulatedService service;
    private Room room;
    private long downtime;
    private long upSince;
    private long roundStartedAt;
    private long turnOpenedAt;

    DurationChecks(SimulatedService service, Room created) {
        this.service = service;
        this.room = created;
    }

    Room room() {
        return room;
    }

    void wasDownFor(long millis) {
        downtime += millis;
        upSince = uptime();
    }

    void readNewEvents() {
        for (Commit commit : service.journal.after(room.code(), room.position(), Integer.MAX_VALUE)) {
            // A round that runs out of time ends with no move or missed turn before it.
            boolean outOfTime = commit.receipt() == null;
            for (Change change : commit.changes()) {
                assertThat(change.seq()).isEqualTo(room.seq() + 1);
                check(change, outOfTime);
                outOfTime &= change.cause().type().equals(EventType.CLOCKS_CORRECTED);
                room = room.apply(change);
            }
            room = room.past(commit);
        }
        if (room.state().playing() && room.state().round().clocks().turnEndsAt() != null) {
            assertThat(upWithoutABreakSince(turnOpenedAt))
                    .as("a turn")
                    .isLessThan(COUNTDOWN_MILLIS + TURN_SECONDS * 1000 + LATE_MILLIS);
        }
    }

    void countdownIsStillRunning() {
        assertThat(upWithoutABreakSince(roundStartedAt)).as("a countdown").isLessThan(COUNTDOWN_MILLIS + LATE_MILLIS);
    }

    private void check(Change change, boolean outOfTime) {
        EventType type = change.cause().type();
        if (type.equals(EventType.TIMED_OUT)) {
            assertThat(uptime() - turnOpenedAt)
                    .as("a missed turn")
                    .isGreaterThan(TURN_SECONDS * 1000 - 2 * PRECISION_MILLIS);
        }
        if (type.equals(EventType.ENDED) && outOfTime && !(change.round().schedule() instanceof Schedule.Day)) {
            assertThat(uptime() - roundStartedAt)
                    .as("a round")
                    .isGreaterThan(COUNTDOWN_MILLIS + ROUND_SECONDS * 1000 - 2 * PRECISION_MILLIS);
        }
        if (type.equals(EventType.STARTED)) {
            roundStartedAt = uptime();
        }
        if (change.round() != null
                && !type.equals(EventType.CLOCKS_CORRECTED)
                && (type.equals(EventType.STARTED) || opensTurn(change))) {
            turnOpenedAt = uptime();
        }
    }

    private boolean opensTurn(Change change) {
        return change.round().clocks().turnOpenedAt()
                != room.state().round().clocks().turnOpenedAt();
    }

    private long uptime() {
        return service.time.millis() - downtime;
    }

    /** An outage starts a turn afresh, so only the time since the last one says whether play has stalled. */
    private long upWithoutABreakSince(long earlier) {
        return uptime() - Math.max(earlier, upSince);
    }
}
