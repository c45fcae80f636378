package tilerace.migration;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Fills the new tables from the old ones, a room at a time. */
final class TableCopier {
    private TableCopier() {}

    /** {@code target} must be in a transaction. Returns false if damaged pages kept some rows from being read. */
    static boolean copy(OldTables old, Connection target, Progress progress) throws SQLException {
        progress.begin(old.countRooms());
        JdbcClient sql = OldTables.clientOf(target);
        old.facts()
                .forEach(fact -> sql.sql("INSERT INTO facts (name, value) VALUES (?, ?)")
                        .params(fact.getKey(), fact.getValue())
                        .update());
        old.pulse()
                .forEach((column, value) -> sql.sql("UPDATE pulse SET " + column + " = ?")
                        .param(value)
                        .update());
        RoomCopier rooms = new RoomCopier(old, target, progress);
        for (Optional<String> code = old.codeAfter(""); code.isPresent(); code = old.codeAfter(code.get())) {
            rooms.copy(code.get());
            progress.roomDone();
        }
        return !rooms.metDamagedPages();
    }
}
