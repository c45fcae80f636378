package tilerace.teaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.room.Pupil;
import tilerace.store.Database;
import tilerace.store.Sqlite;
import tilerace.time.Moment;
import tilerace.time.ServiceClock;
import tilerace.time.Timeline;

class LibraryExpiryTest {
    private static final long HOUR = Duration.ofHours(1).toMillis();
    private static final long DAY = 24 * HOUR;

    private record StoppedClock(long millis, long uptime) implements ServiceClock {
        @Override
        public Moment now() {
            return new Moment(millis, Timeline.UNBROKEN);
        }

        @Override
        public long monotonic() {
            return uptime;
        }

        @Override
        public boolean confirmed() {
            return true;
        }

        @Override
        public void confirm() {}
    }

    /** The calendar runs twice as fast, as on a server that is switched off every night. */
    private static Library after(long uptime, Database database) {
        return new Library(database, new StoppedClock(2 * uptime, uptime));
    }

    private static List<String> keptAfter(long uptime, Database database) {
        after(uptime, database).deleteUnused();
        return database.read(sql -> sql.sql("SELECT guest || ' ' || kind FROM library ORDER BY 1")
                .query(String.class)
                .list());
    }

    @Test
    void listsAndClassesGoAfter400DaysOfUptimeWithoutALook(@TempDir Path folder) throws IOException {
        try (Database database = Sqlite.open(folder)) {
            for (String guest : List.of("ana", "ben")) {
                after(0, database).save(guest, new SavedList("w", "Week 3", "es", List.of(new OwnWord("sol", null))));
                after(0, database).save(guest, new SavedClass("a", "7a", List.of(new Pupil("Cy", "AAAAAA"))));
            }
            // A look within a day of the last is not written down, and must count all the same.
            after(23 * HOUR, database).lists("ana");
            after(300 * DAY, database).lists("ben");

            assertThat(keptAfter(400 * DAY + 23 * HOUR, database)).hasSize(4);
            assertThat(keptAfter(402 * DAY, database)).containsExactly("ben class", "ben list");
            assertThat(keptAfter(702 * DAY, database)).isEmpty();
        }
    }
}
