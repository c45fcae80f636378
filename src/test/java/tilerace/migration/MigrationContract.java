package tilerace.migration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.live.DamagedData;
import tilerace.store.Database;
import tilerace.store.JdbcJournal;
import tilerace.store.Rows;
import tilerace.store.Schema;
import tilerace.testkit.CapturedLog;

/** What the migration does to the tables, on every database. {@code CompatibilityTest} plays the rooms afterwards. */
abstract class MigrationContract {
    static final String SECOND_RELEASE = "release-2";
    static final String POSITIONS = "SELECT room, position, started_round FROM commits ORDER BY room, position";
    private static final String VISITS = "SELECT code, visited_at, listed FROM rooms ORDER BY code";
    private static final String KEY = "SELECT value FROM facts WHERE name = 'signing-key'";

    @AutoClose
    final CapturedLog log = new CapturedLog(Migration.class);

    @TempDir
    Path folder;

    /** Makes this data the database under test. */
    abstract void install(OldData data);

    abstract Database open();

    /** The data folder, or the URL. */
    abstract String place();

    abstract JdbcClient sql();

    /** Every table, column and index. */
    abstract List<String> schema();

    abstract List<String> schemaOfANewDatabase() throws IOException;

    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-1-full", SECOND_RELEASE})
    void everyRoomKeepsItsCommitsAndTheTablesAreThoseOfANewDatabase(String fixture) throws IOException, SQLException {
        OldData old = OldData.restore(fixture, folder);
        install(old);
        List<List<String>> before = rows(POSITIONS, VISITS, KEY, "SELECT alive_at FROM pulse");
        int commits = before.get(0).size();

        open().close();

        assertThat(rows(POSITIONS, VISITS, KEY, "SELECT alive_at FROM pulse")).isEqualTo(before);
        assertThat(texts("SELECT format FROM commits UNION SELECT format FROM rooms"))
                .isEqualTo(texts("SELECT value FROM facts WHERE name = 'format'"))
                .containsExactly("" + Rows.FORMAT);
        assertThat(Schema.history(sql())).as("older jars refuse it").first().isEqualTo("6 tables");
        assertEveryRoomPlaysOn(texts("SELECT code FROM rooms"));
        assertThat(log.lines()).last().asString().matches("Migrated \\d+ rooms with " + commits + " commits in .* s.");
        assertThat(schema()).isNotEmpty().isEqualTo(schemaOfANewDatabase());
    }

    @Test
    void theSecondReleasesMembershipsAndTimelineStayAndItsClubsAndListsAreKeptForLong()
            throws IOException, SQLException {
        install(OldData.restore(SECOND_RELEASE, folder));
        String[] queries = {"SELECT guest, room, joined_at FROM memberships ORDER BY guest, room", "SELECT * FROM pulse"
        };

        List<List<String>> before = rows(queries);
        List<String> longLived = texts("""
                SELECT code FROM rooms WHERE club = 1 UNION SELECT room FROM commits WHERE body LIKE '%"wordList":[{%'""");

        open().close();

        assertThat(rows(queries)).isEqualTo(before).noneMatch(List::isEmpty);
        assertThat(texts("SELECT code FROM rooms WHERE long_lived = 1"))
                .hasSizeGreaterThan(1)
                .hasSameElementsAs(longLived);
    }

    @Test
    void theFirstReleasesRoomsReachTheirGuestsListsAndItsClubGetsItsLongerLife() throws IOException, SQLException {
        install(OldData.restore("format-1-full", folder));
        List<String> clubs = texts("SELECT code FROM rooms WHERE snapshot LIKE '%\"club\":true%' ORDER BY code");
        List<String> seated = sql().sql("SELECT room, body FROM commits WHERE body LIKE '%\"type\":\"joined\"%'")
                .query((row, index) ->
                        row.getString(2).replaceFirst(".*?\"guest\":\"([^\"]*)\".*", "$1") + " " + row.getString(1))
                .list();
        List<String> kicked = texts("SELECT DISTINCT room FROM commits WHERE body LIKE '%\"type\":\"left\"%'");

        open().close();

        assertThat(texts("SELECT code FROM rooms WHERE long_lived = 1 ORDER BY code"))
                .isNotEmpty()
                .isEqualTo(clubs);
        assertThat(texts("SELECT guest, room FROM memberships"))
                .containsAll(seated.stream()
                        .filter(seat -> kicked.stream().noneMatch(seat::endsWith))
                        .toList());
        assertThat(texts("SELECT DISTINCT room FROM memberships")).hasSameElementsAs(texts("SELECT code FROM rooms"));
    }

    @Test
    void aRoomThatCannotBeUnderstoodKeepsItsRowsAndStopsNoOther() throws IOException, SQLException {
        OldData old = OldData.restore(SECOND_RELEASE, folder);
        String damaged = damageLastRoom(old);
        install(old);
        String itsRows = "SELECT * FROM commits WHERE room = '" + damaged + "' ORDER BY position";
        List<List<String>> before = rows(itsRows, POSITIONS, VISITS);

        try (Database database = open();
                JdbcJournal journal = new JdbcJournal(database, Runnable::run)) {
            assertThatThrownBy(() -> journal.caughtUp(journal.snapshot(damaged).orElseThrow()))
                    .isInstanceOf(DamagedData.class);
        }

        assertThat(rows(itsRows, POSITIONS, VISITS)).isEqualTo(before);
        assertThat(log.lines()).filteredOn(line -> line.contains(damaged)).hasSize(1);
        assertThat(log.lines()).noneMatch(line -> line.contains("thesecret"));
        assertEveryRoomPlaysOn(texts("SELECT code FROM rooms WHERE code <> '" + damaged + "'"));
    }

    @Test
    void aRoomWhoseDamageLiesBeforeItsSnapshotPlaysOn() throws IOException, SQLException {
        OldData old = OldData.restore(SECOND_RELEASE, folder);
        String code = old.sql()
                .sql("SELECT max(code) FROM rooms WHERE position > 2")
                .query(String.class)
                .single();
        old.sql()
                .sql("UPDATE appended_commits SET body = '{' WHERE room = ? AND position = 2")
                .param(code)
                .update();
        install(old);
        List<String> before = texts(POSITIONS);

        open().close();

        assertThat(texts(POSITIONS)).isEqualTo(before);
        assertThat(log.lines()).anyMatch(line -> line.contains(code) && line.contains("without its older replays"));
        assertEveryRoomPlaysOn(List.of(code));
    }

    @Test
    void anExpiredRoomIsLeftBehind() throws IOException, SQLException {
        OldData old = OldData.restore(SECOND_RELEASE, folder);
        String code = old.sql()
                .sql("SELECT max(room) FROM commits")
                .query(String.class)
                .single();
        old.sql()
                .sql("UPDATE rooms SET visited_at = 0 WHERE code = ?")
                .param(code)
                .update();
        install(old);

        open().close();

        assertThat(texts("SELECT code FROM rooms UNION SELECT room FROM commits UNION SELECT room FROM memberships"))
                .isNotEmpty()
                .doesNotContain(code);
    }

    /** The damaged room is only there to make the migration log a line once it has written most of its rows. */
    @Test
    void aKillLeavesTheOldDataAsItWasOrTheNewDataWhole(@TempDir Path scratch) throws IOException, SQLException {
        OldData old = OldData.restore(SECOND_RELEASE, folder).grownTo(3000);
        String damaged = damageLastRoom(old);
        install(old);
        String[] everything = {"SELECT * FROM commits ORDER BY room, position", "SELECT * FROM rooms ORDER BY code"};
        List<List<String>> stored = rows(everything);
        List<List<String>> before = rows(POSITIONS, VISITS, KEY);
        List<String> oldSchema = schema();

        for (String line : List.of("Migrating", damaged)) {
            KilledMigration.at(line, place(), scratch);
            assertThat(schema()).isEqualTo(oldSchema);
            assertThat(rows(everything)).isEqualTo(stored);
        }
        KilledMigration.at("commits in", place(), scratch);

        open().close();
        assertThat(log.lines()).as("nothing is left to migrate").isEmpty();
        assertThat(rows(POSITIONS, VISITS, KEY)).isEqualTo(before);
    }

    private static String damageLastRoom(OldData old) {
        String code = old.sql()
                .sql("SELECT max(room) FROM commits")
                .query(String.class)
                .single();
        old.sql()
                .sql("UPDATE appended_commits SET body = 'thesecret' WHERE room = ? AND position > 1")
                .param(code)
                .update();
        old.sql()
                .sql("UPDATE rooms SET snapshot = 'thesecret' WHERE code = ? AND position > 0")
                .param(code)
                .update();
        return code;
    }

    void assertEveryRoomPlaysOn(List<String> codes) throws IOException {
        assertThat(codes).isNotEmpty();
        try (Database database = open();
                JdbcJournal journal = new JdbcJournal(database, Runnable::run)) {
            Map<String, Long> heads = journal.heads(codes);
            for (String code : codes) {
                Room room = journal.caughtUp(journal.snapshot(code).orElseThrow());
                assertThat(room.position()).isEqualTo(heads.get(code));
                assertThat(room.timeline()).isNotNull();
                Commit next = new Commit(room.position() + 1, null, List.of());
                assertThat(journal.append(code, List.of(next)).join()).isTrue();
            }
        }
    }

    private List<List<String>> rows(String... queries) {
        return List.of(queries).stream().map(this::texts).toList();
    }

    List<String> texts(String query) {
        return texts(sql(), query);
    }

    /** Each row's values, with spaces between them. */
    static List<String> texts(JdbcClient sql, String query) {
        return sql.sql(query).query().listOfRows().stream()
                .map(row -> String.join(
                        " ", row.values().stream().map(String::valueOf).toList()))
                .toList();
    }
}
