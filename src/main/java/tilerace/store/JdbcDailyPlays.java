package tilerace.store;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.game.Board;
import tilerace.game.Daily;
import tilerace.game.Status;
import tilerace.room.daily.DailyPlay;
import tilerace.room.daily.DailyPlays;

/** The plays of the daily puzzles, on SQLite or PostgreSQL. */
public record JdbcDailyPlays(Database database) implements DailyPlays {
    private static final int DAYS_KEPT = 400;
    private static final int MOST_LISTED = 2000;
    private static final int FAILED = -1;

    private static final String NOTE = """
            INSERT INTO daily_plays (guest, series, date, room, round, board, moves, result, closes_at, noted_at)
            VALUES %s ON CONFLICT (guest, series, date) DO UPDATE SET""";
    private static final String TAKE_LONGER_BOARD = """
             room = excluded.room, round = excluded.round, board = excluded.board, moves = excluded.moves,
                result = excluded.result, closes_at = excluded.closes_at, noted_at = excluded.noted_at
            WHERE daily_plays.result = 0 AND daily_plays.moves < excluded.moves""";
    private static final String TAKE_EARLIER_CLOSE = """
             room = excluded.room, round = excluded.round, closes_at = excluded.closes_at
            WHERE daily_plays.result = 0 AND daily_plays.closes_at > excluded.closes_at""";

    @Override
    public List<DailyPlay> find(Daily.Id puzzle, Collection<String> guests) {
        return select(
                "WHERE series = ? AND date = ? AND guest IN (" + Database.marks(guests.size()) + ")",
                Stream.concat(Stream.of(puzzle.series(), puzzle.date()), guests.stream())
                        .toArray());
    }

    @Override
    public List<DailyPlay> of(String guest) {
        return select("WHERE guest = ? ORDER BY date DESC LIMIT " + MOST_LISTED, guest);
    }

    private List<DailyPlay> select(String condition, Object... parameters) {
        return database.read(sql -> sql.sql(
                        "SELECT guest, series, date, room, round, board, closes_at FROM daily_plays " + condition)
                .params(parameters)
                .query((row, index) -> new DailyPlay(
                        row.getString(1),
                        new Daily.Id(row.getString(2), row.getString(3)),
                        row.getString(4),
                        row.getInt(5),
                        row.getString(6) == null ? null : Rows.read(Rows.FORMAT, row.getString(6), Board.class),
                        row.getLong(7)))
                .list());
    }

    @Override
    public Results results(Daily.Id puzzle) {
        Map<Integer, Integer> counts = new TreeMap<>();
        database.read(sql -> sql.sql(
                                "SELECT result, count(*) FROM daily_plays WHERE series = ? AND date = ? AND result <> 0 GROUP BY result")
                        .params(puzzle.series(), puzzle.date())
                        .query((row, index) -> Map.entry(row.getInt(1), row.getInt(2)))
                        .list())
                .forEach(count -> counts.put(count.getKey(), count.getValue()));
        int failed = requireNonNullElse(counts.remove(FAILED), 0);
        return new Results(counts, failed);
    }

    @Override
    public void note(List<DailyPlay> plays, long now, long uptime) {
        database.write(sql -> note(sql, plays, now, uptime));
    }

    /** Returns how many rows it wrote. */
    public static int note(JdbcClient sql, List<DailyPlay> plays, long now, long uptime) {
        // One statement may touch a row only once, and nodes that lock rows in one order can't deadlock.
        Map<String, DailyPlay> latest = new TreeMap<>();
        plays.forEach(play -> latest.put(play.guest() + play.puzzle(), play));
        List<DailyPlay> closed =
                latest.values().stream().filter(play -> play.closesAt() <= now).toList();
        return upsert(sql, TAKE_LONGER_BOARD, latest.values(), uptime)
                + upsert(sql, TAKE_EARLIER_CLOSE, closed, uptime);
    }

    private static int upsert(JdbcClient sql, String update, Collection<DailyPlay> plays, long uptime) {
        if (plays.isEmpty()) {
            return 0;
        }
        return sql.sql(NOTE.formatted(Database.repeated(plays.size(), "(" + Database.marks(10) + ")")) + update)
                .params(plays.stream().flatMap(play -> values(play, uptime)).toList())
                .update();
    }

    private static Stream<@Nullable Object> values(DailyPlay play, long uptime) {
        Board board = play.board();
        int result =
                board == null || board.status().open() ? 0 : board.status() == Status.SOLVED ? board.tries() : FAILED;
        return Stream.of(
                play.guest(),
                play.puzzle().series(),
                play.puzzle().date(),
                play.room(),
                play.round(),
                board == null ? null : Rows.write(board),
                play.moves().size(),
                result,
                play.closesAt(),
                uptime);
    }

    public void deleteFor(String guest) {
        database.update("DELETE FROM daily_plays WHERE guest = ?", guest);
    }

    @Override
    public void expire(long uptime) {
        database.update("""
                        DELETE FROM daily_plays WHERE (guest, series, date) IN (
                            SELECT guest, series, date FROM daily_plays WHERE noted_at < ? LIMIT 1000)""", uptime - Duration.ofDays(DAYS_KEPT).toMillis());
    }
}
