package tilerace.store;

import tilerace.room.live.StorageFailure;
import tilerace.time.Heartbeat;
import tilerace.time.Heartbeats;
import tilerace.time.Moment;
import tilerace.time.Timeline;

/** The heartbeat, in the one row of {@code pulse}. */
public final class JdbcHeartbeats implements Heartbeats {
    private final Database database;

    public JdbcHeartbeats(Database database) {
        this.database = database;
    }

    @Override
    public Heartbeat read() {
        Heartbeat stored = peek();
        // This one row may be writable while moves are not.
        if (!database.healthy()) {
            database.update("UPDATE pulse SET alive_at = alive_at");
        }
        if (!database.healthy()) {
            throw new StorageFailure("The database has failed only just now", null);
        }
        return stored;
    }

    @Override
    public Heartbeat peek() {
        return database.probe(sql -> sql.sql(
                        "SELECT alive_at, breaks, stepped, downtime, up_at, leader, led_at FROM pulse")
                .query((row, index) -> {
                    Timeline timeline = new Timeline(row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5));
                    Moment moment = new Moment(row.getLong(1) - timeline.stepped(), timeline);
                    return new Heartbeat(moment, row.getString(6), row.getLong(7));
                })
                .single());
    }

    @Override
    public boolean replace(Heartbeat last, Heartbeat next) {
        Timeline timeline = next.moment().timeline();
        int replaced = database.update(
                """
                UPDATE pulse SET alive_at = ?, breaks = ?, stepped = ?, downtime = ?, up_at = ?, leader = ?, led_at = ?
                WHERE alive_at = ? AND breaks = ? AND leader = ?""",
                next.moment().millis(),
                timeline.breaks(),
                timeline.stepped(),
                timeline.downtime(),
                timeline.upAt(),
                next.leader(),
                next.ledAt(),
                last.moment().millis(),
                last.moment().timeline().breaks(),
                last.leader());
        return replaced == 1;
    }

    @Override
    public boolean healthy() {
        return database.healthy();
    }

    @Override
    public void requireInReach() {
        database.requireInReach();
    }

    @Override
    public boolean shared() {
        return database.shared();
    }
}
