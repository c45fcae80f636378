package tilerace.store;

import static java.util.Objects.requireNonNull;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Receipt;

/** A room's consecutive commits on their way to the database, and who waits for them. */
record Append(String room, List<Row> rows, List<JdbcMemberships.Row> members, CompletableFuture<Boolean> stored) {

    /** {@code sender} is absent for what a clock did. */
    record Row(
            long position,
            int startedRound,
            String body,
            @Nullable String sender) {}

    static Append of(String room, List<Commit> commits) {
        List<Row> rows = new ArrayList<>(commits.size());
        List<JdbcMemberships.Row> members = new ArrayList<>();
        for (Commit commit : commits) {
            Receipt receipt = commit.receipt();
            rows.add(new Row(
                    commit.position(),
                    startedRound(commit),
                    Rows.write(commit),
                    receipt == null ? null : receipt.guest()));
            members.addAll(JdbcMemberships.rowsOf(room, commit));
        }
        return new Append(room, rows, members, new CompletableFuture<>());
    }

    static int rowsIn(List<Append> group) {
        return group.stream().mapToInt(append -> append.rows().size()).sum();
    }

    /** Gives a statement the room, position, started round and body of each row. */
    static void bind(List<Append> group, PreparedStatement statement) throws SQLException {
        int index = 0;
        for (Append append : group) {
            for (Row row : append.rows()) {
                statement.setString(++index, append.room());
                statement.setLong(++index, row.position());
                statement.setInt(++index, row.startedRound());
                statement.setString(++index, row.body());
            }
        }
    }

    private static int startedRound(Commit commit) {
        for (Change change : commit.changes()) {
            if (change.cause().startsRound()) {
                return requireNonNull(change.round()).number();
            }
        }
        return 0;
    }
}
