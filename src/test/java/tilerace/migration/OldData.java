package tilerace.migration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tilerace.compatibility.Fixture;

/** A release's data folder, restored from its fixture. */
record OldData(Path folder) {
    static OldData restore(String fixture, Path folder) throws IOException, SQLException {
        OldData data = new OldData(Files.createDirectories(folder));
        try (Connection connection = data.source().getConnection()) {
            new Fixture(fixture).restoreInto(connection);
        }
        data.sql().sql("PRAGMA journal_mode = WAL").query(String.class).single();
        return data;
    }

    Path file() {
        return folder.resolve("tilerace.db");
    }

    DataSource source() {
        return new DriverManagerDataSource("jdbc:sqlite:" + file());
    }

    JdbcClient sql() {
        return JdbcClient.create(source());
    }

    /** For the second release's data. Copies its rooms under longer codes, until it has that many commits. */
    OldData grownTo(long commits) {
        long each = sql().sql("SELECT count(*) FROM commits").query(Long.class).single();
        String copies = "WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < %d) "
                .formatted(commits / each);
        new JdbcTemplate(source())
                .batchUpdate(
                        copies + """
                        INSERT INTO rooms SELECT code || n, visited_at, listed, position, format,
                            replace(snapshot, code, code || n), club FROM rooms, copies""",
                        copies + "INSERT INTO memberships SELECT guest, room || n, joined_at FROM memberships, copies",
                        copies + """
                        INSERT INTO appended_commits (room, position, started_round, format, body)
                        SELECT room || n, position, started_round, format, body FROM appended_commits, copies
                        ORDER BY id, n""",
                        "INSERT OR IGNORE INTO commit_index SELECT room, position, id FROM appended_commits",
                        "UPDATE index_progress SET id = (SELECT max(id) FROM appended_commits)");
        return this;
    }

    /** Replaces all that a PostgreSQL database holds. There, both releases kept their commits in one plain table. */
    void copyTo(DataSource postgres) {
        JdbcTemplate target = new JdbcTemplate(postgres);
        target.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
        sql().sql("""
                        SELECT sql FROM sqlite_master WHERE sql NOT NULL
                        AND tbl_name NOT IN ('appended_commits', 'commit_index', 'index_progress') AND type <> 'view'
                        ORDER BY rowid""")
                .query(String.class)
                .list()
                .forEach(create -> target.execute(create.replace("keyed_commits", "commits")
                        .replaceFirst("TEXT NOT NULL DEFAULT \\(strftime.*\\)", "TIMESTAMP NOT NULL DEFAULT now()")));
        for (String table : target.queryForList(
                "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE 'flyway%'",
                String.class)) {
            List<Object[]> rows = rows("SELECT * FROM " + table);
            if (!rows.isEmpty()) {
                String marks = String.join(", ", Collections.nCopies(rows.get(0).length, "?"));
                target.batchUpdate("INSERT INTO " + table + " VALUES (" + marks + ")", rows);
            }
        }
        target.batchUpdate(
                "INSERT INTO flyway_schema_history VALUES (?, ?, ?, ?, ?, ?, '', now(), 0, true)",
                rows("SELECT installed_rank, version, description, type, script, checksum FROM flyway_schema_history"));
    }

    private List<Object[]> rows(String query) {
        return sql().sql(query).query().listOfRows().stream()
                .map(row -> row.values().toArray())
                .toList();
    }
}
