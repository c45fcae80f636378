package tilerace.room.live;

import java.util.List;

/** Finds rooms by guest. It blocks, and fails with a {@link StorageFailure} when the database does. */
@FunctionalInterface
public interface Memberships {
    /** Rooms that the guest has made or sat in, the latest visited first. They may have left some since. */
    List<String> roomsOf(String guest, boolean longLivedOnly, int limit);
}
