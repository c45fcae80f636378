package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tilerace.compatibility.Fixture;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.Seat;
import tilerace.room.live.GuestRooms;
import tilerace.testkit.ServiceProcess;

/** The first release's rooms reach their guests' lists, and its clubs get their longer life. */
class IndexStoredRoomsTest {
    private static final List<String> FIXTURES = List.of("format-1", "format-1-full");

    @TempDir
    private Path folder;

    @Test
    void onSqlite() throws IOException, SQLException {
        for (String fixture : FIXTURES) {
            try (Database database = Sqlite.open(restored(fixture))) {
                assertIndexed(database, fixture);
            }
        }
    }

    @Test
    @Tag("services")
    void onPostgresInPlaceAndThroughACopy() throws IOException, SQLException {
        try (ServiceProcess postgres = ServiceProcess.postgres()) {
            String url = postgres.jdbcUrl("postgres");
            DataSource target = new DriverManagerDataSource(url);
            for (String fixture : FIXTURES) {
                Path data = restored(fixture);
                empty(target);
                Flyway.configure().dataSource(target).target("1").load().migrate();
                Stream.of("rooms", "commits").forEach(table -> copy(table, Sqlite.source(data), target));
                try (Database migrated = Postgres.open(url, null, null)) {
                    assertIndexed(migrated, fixture);
                }

                empty(target);
                PostgresCopy.copy(data, url, null, null);
                try (Database copied = Postgres.open(url, null, null)) {
                    assertIndexed(copied, fixture);
                }
            }
        }
    }

    @Test
    void anUnreadableRoomDoesNotStopTheMigration() throws IOException, SQLException {
        Path data = restored("format-1");
        JdbcClient.create(Sqlite.source(data))
                .sql("INSERT INTO rooms VALUES ('BROKEN', 1, 0, 0, 1, '{')")
                .update();

        try (Database database = Sqlite.open(data)) {
            database.write(
                    sql -> sql.sql("DELETE FROM rooms WHERE code = 'BROKEN'").update());
            assertIndexed(database, "format-1");
        }
    }

    private static void assertIndexed(Database database, String fixture) {
        try (JdbcJournal journal = new JdbcJournal(database, Runnable::run)) {
            GuestRooms lists = new GuestRooms(new JdbcMemberships(database), journal);
            List<String> codes = database.read(
                    sql -> sql.sql("SELECT code FROM rooms").query(String.class).list());
            assertThat(codes).hasSizeGreaterThan(1);
            int clubs = 0;
            for (String code : codes) {
                Room room = journal.snapshot(code).orElseThrow();
                for (Commit commit : journal.after(code, room.position(), 1000)) {
                    room = room.apply(commit);
                }
                boolean club = room.state().settings().get(RoomSettings.CLUB);
                clubs += club ? 1 : 0;
                assertThat(lists.of(room.state().host(), club)).contains(room);
                assertThat(lists.of(room.state().host(), true).contains(room)).isEqualTo(club);
                for (Seat seat : room.state().seats()) {
                    boolean belongs = (!seat.bot() && !seat.left())
                            || seat.id().equals(room.state().host());
                    assertThat(lists.of(seat.id(), false).contains(room))
                            .as(seat.name())
                            .isEqualTo(belongs);
                }
            }
            assertThat(clubs > 0).isEqualTo(fixture.equals("format-1-full"));
        }
    }

    private Path restored(String fixture) throws IOException, SQLException {
        Path data = Files.createDirectory(folder.resolve(fixture));
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve(Sqlite.FILE))) {
            new Fixture(fixture).restoreInto(connection);
        }
        return data;
    }

    private static void empty(DataSource postgres) {
        JdbcClient.create(postgres)
                .sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
                .update();
    }

    private static void copy(String table, DataSource from, DataSource to) {
        try (Connection connection = to.getConnection()) {
            JdbcClient target = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            for (Map<String, Object> row : JdbcClient.create(from)
                    .sql("SELECT * FROM " + table)
                    .query()
                    .listOfRows()) {
                target.sql("INSERT INTO " + table + " VALUES (" + Database.marks(row.size()) + ")")
                        .params(List.copyOf(row.values()))
                        .update();
            }
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
