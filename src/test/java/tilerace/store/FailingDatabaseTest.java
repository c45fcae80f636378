package tilerace.store;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tilerace.testkit.TestServer;

class FailingDatabaseTest {
    private static final Map<String, String> WRITES = Map.of("commits", "INSERT", "rooms", "INSERT", "pulse", "UPDATE");

    @Test
    void commandsAreRefusedUntilTheDatabaseWritesAgain() {
        try (TestServer server = TestServer.inProcess()) {
            String trigger = "CREATE TRIGGER no_%1$s BEFORE %2$s ON %1$s BEGIN SELECT RAISE(ABORT, 'broken'); END";
            StorageOutageCheck.verify(
                    server, () -> forEachWrite(server, trigger), () -> forEachWrite(server, "DROP TRIGGER no_%s"));
        }
    }

    private static void forEachWrite(TestServer server, String statement) {
        WRITES.forEach((table, write) ->
                server.sql().sql(statement.formatted(table, write)).update());
    }
}
