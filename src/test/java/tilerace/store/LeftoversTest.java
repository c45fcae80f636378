package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tilerace.testkit.StoredBytes;

class LeftoversTest {

    private static final int ROOMS = 60;

    @Test
    void rowsThatSqliteHasMovedBetweenPagesLeaveNoCopy(@TempDir Path folder) throws Exception {
        try (var source = new SingleConnectionDataSource(Sqlite.source(folder).getConnection(), true);
                var file = new RandomAccessFile(folder.resolve(Sqlite.FILE).toFile(), "rw")) {
            JdbcClient sql = JdbcClient.create(source);
            sql.sql("PRAGMA synchronous = OFF").update();
            sql.sql("CREATE TABLE commits (room, body)").update();
            Random random = new Random(1);
            for (int row = 0; row < 6000; row++) {
                int room = random.nextInt(ROOMS);
                sql.sql("INSERT INTO commits VALUES (?, ?)")
                        .params(room, nameIn(room).repeat(10 + random.nextInt(60)))
                        .update();
            }
            List<Integer> deleted = IntStream.range(ROOMS / 2, ROOMS).boxed().toList();
            deleted.forEach(room ->
                    sql.sql("DELETE FROM commits WHERE room = ?").param(room).update());
            sql.sql("PRAGMA wal_checkpoint(TRUNCATE)").query().listOfRows();
            List<String> kept =
                    sql.sql("SELECT body FROM commits").query(String.class).list();
            assertThat(roomsIn(folder)).as("with secure_delete alone").containsAnyElementsOf(deleted);

            assertThat(new Leftovers(source, file).remove()).isTrue();

            assertThat(roomsIn(folder)).hasSize(ROOMS / 2).doesNotContainAnyElementsOf(deleted);
            assertThat(sql.sql("PRAGMA integrity_check").query(String.class).single())
                    .isEqualTo("ok");
            assertThat(sql.sql("SELECT body FROM commits").query(String.class).list())
                    .isEqualTo(kept);
        }
    }

    private static String nameIn(int room) {
        return "<name " + room + ">";
    }

    private static List<Integer> roomsIn(Path folder) {
        String bytes = StoredBytes.in(folder);
        return IntStream.range(0, ROOMS)
                .filter(room -> bytes.contains(nameIn(room)))
                .boxed()
                .toList();
    }
}
