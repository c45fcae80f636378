package tilerace.migration;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tilerace.migration.OldTables.CommitRow;
import tilerace.migration.OldTables.RoomRow;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.daily.DailyPlay;
import tilerace.round.Round;
import tilerace.store.Database;
import tilerace.store.JdbcDailyPlays;
import tilerace.store.JdbcJournal;
import tilerace.store.JdbcMemberships;
import tilerace.store.Rows;

/**
 * Copies rooms from the old tables to the new ones. A row that can't be converted is copied as it is. It keeps its old
 * format number, so the server reports it as damaged.
 */
final class RoomCopier {
    private static final Logger LOG = LoggerFactory.getLogger(Migration.class);
    private static final String INSERT_COMMIT = "INSERT INTO commits VALUES (?, ?, ?, ?, ?)";
    private static final int ROWS_PER_BATCH = 100;
    private static final long END = Long.MAX_VALUE;

    private final OldTables old;
    private final Outages outages;
    private final Connection target;
    private final JdbcClient sql;
    private final Progress progress;
    private boolean metDamagedPages;

    /** {@code target} must be in a transaction. */
    RoomCopier(OldTables old, Connection target, Progress progress) {
        this.old = old;
        this.outages = old.outages();
        this.target = target;
        this.sql = OldTables.clientOf(target);
        this.progress = progress;
    }

    /** Fills the new tables. Returns false if damaged pages kept some rows from being read at all. */
    boolean copyAll() throws SQLException {
        progress.begin(old.countRooms());
        old.facts()
                .forEach(fact -> sql.sql("INSERT INTO facts (name, value) VALUES (?, ?)")
                        .params(fact.getKey(), fact.getValue())
                        .update());
        old.pulse()
                .forEach((column, value) -> sql.sql("UPDATE pulse SET " + column + " = ?")
                        .param(value)
                        .update());
        for (Optional<String> code = old.codeAfter(""); code.isPresent(); code = old.codeAfter(code.get())) {
            copy(code.get());
            progress.roomDone();
        }
        return !metDamagedPages;
    }

    private void copy(String code) throws SQLException {
        attempt(() -> old.forEachMember(
                code,
                member -> sql.sql("INSERT INTO memberships (guest, room, joined_at) VALUES (?, ?, ?)")
                        .params(member.getKey(), code, member.getValue())
                        .update()));
        if (attempt(() -> old.room(code).ifPresentOrElse(room -> convert(room, 0), () -> forget(code)))) {
            return;
        }
        // A room loads from its snapshot and the commits after it. The earlier ones are only for replays.
        if (attempt(() -> old.room(code).ifPresent(room -> convert(room, room.position())))) {
            attempt(() -> old.room(code).ifPresent(room -> keepCommits(code, room.position())));
            LOG.warn("Room {} has damaged data. It was migrated without its older replays.", code);
            return;
        }
        if (attempt(() -> old.room(code).ifPresent(row -> insertRoom(row, "")))) {
            attempt(() -> keepCommits(code, END));
        } else {
            forget(code);
        }
        LOG.warn("Room {} has damaged data, and could not be migrated. Other rooms are not affected.", code);
    }

    /** Does all of a step, or none of it if it meets damage. Any other failure of a database ends the migration. */
    private boolean attempt(Runnable step) throws SQLException {
        Savepoint before = target.setSavepoint();
        boolean done = false;
        try {
            step.run();
            done = true;
        } catch (DataAccessException failure) {
            if (!Database.isDamage(failure)) {
                throw failure;
            }
            metDamagedPages = true;
        } catch (RuntimeException notUnderstood) {
            // Only on request, since the message may quote a secret.
            LOG.debug("A row could not be converted.", notUnderstood);
        }
        if (!done) {
            target.rollback(before);
        }
        target.releaseSavepoint(before);
        return done;
    }

    private void convert(RoomRow row, long after) {
        RoomUpgrade upgrade = new RoomUpgrade(outages, row.snapshot());
        copyCommits(
                row.code(),
                after,
                END,
                commit -> new CommitRow(
                        commit.position(), commit.startedRound(), Rows.FORMAT, upgrade.commit(commit.body())));
        String snapshot = upgrade.snapshot();
        Room stored = Rows.read(Rows.FORMAT, snapshot, Room.class);
        // The first release stored neither who is in a room nor how long it is kept.
        Room latest = caughtUp(stored);
        insertRoom(
                new RoomRow(
                        row.code(),
                        row.visitedAt(),
                        row.listed(),
                        stored.position(),
                        Rows.FORMAT,
                        snapshot,
                        JdbcJournal.longLived(latest)),
                JdbcJournal.title(latest));
        JdbcMemberships.insert(sql, latest);
        // Whoever has left is indexed too, so that deleting a guest finds every room that has their name.
        sql.sql("SELECT body FROM commits WHERE room = ? AND body LIKE '%\"joined\"%'")
                .withFetchSize(ROWS_PER_BATCH)
                .param(row.code())
                .query((RowCallbackHandler) commit -> JdbcMemberships.insert(
                        sql, row.code(), Rows.read(Rows.FORMAT, commit.getString(1), Commit.class)));
        Round round = latest.state().round();
        if (round != null) {
            var plays = DailyPlay.of(row.code(), round, latest.state().seats(), null, latest.at());
            JdbcDailyPlays.note(sql, plays, latest.at(), row.visitedAt());
        }
    }

    private Room caughtUp(Room stored) {
        Room[] room = {stored};
        sql.sql("SELECT body FROM commits WHERE room = ? AND position > ? ORDER BY position")
                .withFetchSize(ROWS_PER_BATCH)
                .params(stored.code(), stored.position())
                .query(row -> {
                    room[0] = room[0].apply(Rows.read(Rows.FORMAT, row.getString(1), Commit.class));
                });
        return room[0];
    }

    private void keepCommits(String code, long last) {
        copyCommits(code, 0, last, unchanged -> unchanged);
    }

    private void copyCommits(String code, long after, long last, UnaryOperator<CommitRow> conversion) {
        JdbcTemplate inserts = new JdbcTemplate(new SingleConnectionDataSource(target, true));
        List<Object[]> batch = new ArrayList<>();
        old.forEachCommit(code, after, last, stored -> {
            CommitRow commit = conversion.apply(stored);
            batch.add(new Object[] {code, commit.position(), commit.startedRound(), commit.format(), commit.body()});
            if (batch.size() == ROWS_PER_BATCH) {
                inserts.batchUpdate(INSERT_COMMIT, batch);
                batch.clear();
            }
            progress.commitDone();
        });
        inserts.batchUpdate(INSERT_COMMIT, batch);
    }

    private void insertRoom(RoomRow row, String title) {
        sql.sql("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
                .params(row.code(), row.visitedAt(), row.listed(), row.position())
                .params(row.format(), row.snapshot(), row.club(), title)
                .update();
    }

    private void forget(String code) {
        sql.sql("DELETE FROM memberships WHERE room = ?").param(code).update();
    }
}
