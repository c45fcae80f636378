package tilerace.admin;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tilerace.game.Settings;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.live.DamagedData;
import tilerace.room.live.Journal;
import tilerace.store.Database;
import tilerace.store.JdbcJournal;
import tilerace.time.ServiceClock;

/** Lists the stored rooms. They are read from the journal and not loaded, so that looking is no visit. It blocks. */
@Component
public record RoomSearch(Database database, Journal journal, ServiceClock clock) {

    private static final int PAGE = 50;

    /** In the order of their codes, which no visit changes while the pages are being read. */
    public record Page(List<Entry> rooms, @Nullable String next) {}

    /**
     * Nothing of a round is in it but whether one runs.
     *
     * @param hostName only if the public list shows it
     */
    public record Entry(
            String code,
            @Nullable String title,
            @Nullable String game,
            int players,
            boolean playing,
            boolean listed,
            @Nullable String hostName,
            long idleSeconds,
            boolean damaged) {}

    private record Row(String code, long idleSeconds) {}

    /** @param text part of a title, or the start of a code */
    public Page find(String text, boolean onlyInUse, boolean onlyListed, String after) {
        long uptime = clock.uptime();
        String pattern =
                JdbcJournal.searchable(text.strip()).replaceAll("[!%_]", "!$0").replace('\0', ' ');
        List<Row> rows = database.read(sql -> sql.sql("""
                        SELECT code, visited_at FROM rooms
                        WHERE code > ? AND visited_at > ? AND listed >= ? AND (code LIKE ? ESCAPE '!' OR title LIKE ? ESCAPE '!')
                        ORDER BY code LIMIT ?""")
                .params(
                        after.replace('\0', ' '),
                        onlyInUse ? Math.max(0, uptime - Usage.IN_USE.toMillis()) : 0,
                        onlyListed ? 1 : 0)
                .params(pattern.toUpperCase(Locale.ROOT) + "%", "%" + pattern + "%", PAGE + 1)
                .query((row, index) -> new Row(row.getString(1), Math.max(0, uptime - row.getLong(2)) / 1000))
                .list());
        return new Page(
                rows.stream().limit(PAGE).flatMap(row -> read(row).stream()).toList(),
                rows.size() > PAGE ? rows.get(PAGE - 1).code() : null);
    }

    /** A damaged room is listed too, so that it can be deleted. */
    private Optional<Entry> read(Row row) {
        try {
            return journal.snapshot(row.code()).map(journal::caughtUp).map(room -> entry(room, row));
        } catch (DamagedData unreadable) {
            return Optional.of(new Entry(row.code(), null, null, 0, false, false, null, row.idleSeconds(), true));
        }
    }

    private static Entry entry(Room room, Row row) {
        RoomState state = room.state();
        Settings settings = state.settings();
        boolean listed = settings.get(RoomSettings.LISTED);
        return new Entry(
                room.code(),
                settings.find(RoomSettings.TITLE).orElse(null),
                settings.get(RoomSettings.GAME),
                state.seated().size(),
                state.playing(),
                listed,
                listed ? state.seat(state.host()).map(Seat::name).orElse(null) : null,
                row.idleSeconds(),
                false);
    }
}
