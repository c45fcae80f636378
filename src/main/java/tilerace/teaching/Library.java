package tilerace.teaching;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tilerace.account.GuestData;
import tilerace.store.Database;
import tilerace.text.ErrorCode;
import tilerace.time.ServiceClock;
import tools.jackson.databind.json.JsonMapper;

/** Stores each guest's lists and classes, a row for each. It blocks. */
@Component
public record Library(Database database, ServiceClock clock) implements GuestData {
    private static final int MOST_MEGABYTES = 16;
    private static final Duration KEPT_FOR = Duration.ofDays(400);
    private static final Pattern ID = Pattern.compile("[\\w-]{1,40}");
    private static final JsonMapper JSON = new JsonMapper();

    private static final Kind LIST = new Kind("list", 1_000, "savedLists");
    private static final Kind CLASS = new Kind("class", 100, "savedClasses");

    /** @param tooMany the reason of the refusal past {@code most} */
    private record Kind(String name, int most, String tooMany) {}

    /** The latest first. Asking for them counts as using the library, which keeps it. */
    public List<SavedList.Summary> lists(String guest) {
        long now = clock.uptime();
        database.update(
                "UPDATE library SET used_at = ? WHERE guest = ? AND used_at < ?",
                now,
                guest,
                now - Duration.ofDays(1).toMillis());
        return summaries(guest, LIST, SavedList.Summary.class);
    }

    public List<SavedClass> classes(String guest) {
        return summaries(guest, CLASS, SavedClass.class);
    }

    public SavedList list(String guest, String id) {
        return find(guest, LIST, id, SavedList.class).orElseThrow(ErrorCode.NOT_FOUND.because("savedList")::refusal);
    }

    Optional<SavedClass> findClass(String guest, String id) {
        return find(guest, CLASS, id, SavedClass.class);
    }

    public void save(String guest, SavedList list) {
        save(guest, LIST, list.id(), list.summary(), list);
    }

    void save(String guest, SavedClass saved) {
        save(guest, CLASS, saved.id(), saved, saved);
    }

    public void deleteList(String guest, String id) {
        delete(guest, LIST, id);
    }

    public void deleteClass(String guest, String id) {
        delete(guest, CLASS, id);
    }

    @Override
    public void deleteFor(String guest) {
        database.erase(sql ->
                sql.sql("DELETE FROM library WHERE guest = ?").param(guest).update());
    }

    /** In uptime, as for rooms, so a server that was switched off deletes nothing for that. */
    @Scheduled(initialDelay = 10, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void deleteUnused() {
        database.update(
                "DELETE FROM library WHERE used_at < ?",
                clock.uptime() - KEPT_FOR.plusDays(1).toMillis());
    }

    private <T> List<T> summaries(String guest, Kind kind, Class<T> type) {
        return database.read(
                sql -> sql.sql("SELECT summary FROM library WHERE guest = ? AND kind = ? ORDER BY saved_at DESC, id")
                        .params(guest, kind.name())
                        .query((row, index) -> JSON.readValue(row.getString(1), type))
                        .list());
    }

    private <T> Optional<T> find(String guest, Kind kind, String id, Class<T> type) {
        return database.read(sql -> sql.sql("SELECT body FROM library WHERE guest = ? AND kind = ? AND id = ?")
                .params(guest, kind.name(), checked(id))
                .query((row, index) -> JSON.readValue(row.getString(1), type))
                .optional());
    }

    /** One statement checks the limits and writes, so a refusal leaves the earlier version as it was. */
    private void save(String guest, Kind kind, String id, Object summary, Object item) {
        String body = JSON.writeValueAsString(item);
        int stored = database.write(sql -> sql.sql("""
                        INSERT INTO library (guest, kind, id, saved_at, used_at, bytes, summary, body)
                        SELECT :guest, :kind, :id, :now, :uptime, :bytes, :summary, :body
                        WHERE (SELECT count(*) FROM library WHERE guest = :guest AND kind = :kind AND id <> :id) < :most
                          AND (SELECT coalesce(sum(bytes), 0) FROM library
                               WHERE guest = :guest AND NOT (kind = :kind AND id = :id)) + :bytes <= :mostBytes
                        ON CONFLICT (guest, kind, id) DO UPDATE SET saved_at = :now, used_at = :uptime, bytes = :bytes,
                          summary = excluded.summary, body = excluded.body""")
                .param("guest", guest)
                .param("kind", kind.name())
                .param("id", checked(id))
                .param("now", clock.millis())
                .param("uptime", clock.uptime())
                .param("bytes", body.getBytes(UTF_8).length)
                .param("summary", JSON.writeValueAsString(summary))
                .param("body", body)
                .param("most", kind.most())
                .param("mostBytes", MOST_MEGABYTES * 1024 * 1024)
                .update());
        if (stored == 0) {
            throw ErrorCode.TOO_LARGE.because(kind.tooMany()).refusal(kind.most(), MOST_MEGABYTES);
        }
    }

    private void delete(String guest, Kind kind, String id) {
        database.erase(sql -> sql.sql("DELETE FROM library WHERE guest = ? AND kind = ? AND id = ?")
                .params(guest, kind.name(), checked(id))
                .update());
    }

    static String checked(String id) {
        if (!ID.matcher(id).matches()) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal("id", "A-Z, a-z, 0-9, _, - (1–40)");
        }
        return id;
    }
}
