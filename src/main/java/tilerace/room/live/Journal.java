package tilerace.room.live;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.Seat;

/**
 * The stored commits and snapshots of every room. Only {@link #append} is asynchronous; the rest block, so keep them off socket threads.
 * Everything fails with a {@link StorageFailure} when the database does.
 */
public interface Journal {
    int COMMITS_PER_PAGE = 500;

    /** In place of the last position of a room that has been deleted. */
    long GONE = -1;

    /** Stores a new room, unless its code is taken. Visits are timed in {@linkplain ServiceClock#uptime uptime}. */
    boolean create(Room room, long uptime);

    /** Stores consecutive commits, all or none. Completes with true once they are on disk, or with false if the first one's position was taken. */
    CompletableFuture<Boolean> append(String code, List<Commit> commits);

    /** The room's latest snapshot. The commits after it bring it up to date. */
    Optional<Room> snapshot(String code);

    /** The next commits, up to a count and to about half a megabyte. Only an empty list shows that there are no more. */
    List<Commit> after(String code, long position, int limit);

    /** Gives every commit after a position, in order. */
    default void forEachAfter(String code, long position, Consumer<Commit> action) {
        for (List<Commit> page = after(code, position, COMMITS_PER_PAGE);
                !page.isEmpty();
                page = after(code, page.get(page.size() - 1).position(), COMMITS_PER_PAGE)) {
            page.forEach(action);
        }
    }

    /** The room with all the commits that have come since. */
    default Room caughtUp(Room earlier) {
        Room[] room = {earlier};
        forEachAfter(earlier.code(), earlier.position(), commit -> room[0] = room[0].apply(commit));
        return room[0];
    }

    /** The position of the commit that started a round. */
    OptionalLong startOf(String code, int round);

    /** The last position of each of these rooms, or {@link #GONE}. A damaged room is left out. */
    Map<String, Long> heads(Collection<String> codes);

    /** Keeps snapshots, which bound the time that loading takes. */
    void keep(List<Room> rooms);

    /** Notes that somebody is in these rooms, and the {@link #listingRank} of each. */
    void visited(List<Room> rooms, long uptime);

    /** Listed rooms visited since that uptime: those with the most people first, and of those the latest. */
    List<String> listed(long since, int limit);

    /** The room is gone at once, and the next {@link #expire} removes its rows. Says whether there was such a room. */
    boolean delete(String code);

    /** Deletes some of the rooms last visited before that uptime, and names them. Long-lived rooms have a time of their own. */
    List<String> expire(long before, long longLivedBefore);

    /** Whether other nodes may be writing too. */
    boolean shared();

    /** 0 for a room that is not listed, 1 for a listed one, and one more for each person who is seated in it. */
    static long listingRank(Room room) {
        return room.state().settings().get(RoomSettings.LISTED)
                ? 1 + room.state().seated().stream().filter(Seat::person).count()
                : 0;
    }
}
