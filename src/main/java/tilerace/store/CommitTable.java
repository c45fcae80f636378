package tilerace.store;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import tilerace.room.Commit;

/** The commits' rows, which each database lays out in its own way. */
interface CommitTable {
    int BYTES_PER_READ = 512 * 1024;
    int COMMITS_PER_DELETE = 2000;

    /** Stores appends, each of another room, with one sync. Returns their rooms, less those whose positions were taken. */
    Collection<String> insert(List<Append> group);

    /** The next commits, up to a count, and up to the one that passes {@link #BYTES_PER_READ}. */
    List<Commit> after(String room, long position, int limit);

    OptionalLong startOf(String room, int round);

    /** The last position of each of these rooms that exists. */
    Map<String, Long> heads(List<String> rooms);

    /** Deletes a room's earliest commits, and says whether it had any. */
    boolean deleteSome(String room);

    /** A short step of any work that inserts have put off. Only the thread that inserts may call it. */
    default void indexDue() {}

    /** All of that work, once the inserts have ended. */
    default void indexAll() {}
}
