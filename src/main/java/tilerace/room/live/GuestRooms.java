package tilerace.room.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tilerace.room.Part;
import tilerace.room.Room;
import tilerace.room.RoomSettings;

/**
 * The rooms in which a guest has a seat or is host. They are read from the journal and not loaded, so that looking at
 * the list is no visit, starts no clock and takes no room's place in memory. It blocks.
 */
public final class GuestRooms {
    private static final int LISTED = 50;
    // The index also names rooms that the guest has left.
    private static final int SEARCHED = 200;
    private static final int CACHED_SEATS = 5_000;
    private static final int ENTRIES_PER_SEAT = 10;

    private final Memberships memberships;
    private final Journal journal;
    // A copy is caught up at each use, so this only saves folding the same commits again.
    private final Cache<String, Room> folded = Caffeine.newBuilder()
            .maximumWeight(CACHED_SEATS)
            .weigher((String code, Room room) -> 1
                    + room.state().seats().size()
                    + room.state().former().size()
                    + room.state().parts().all().stream()
                                    .mapToInt(Part::entries)
                                    .sum()
                            / ENTRIES_PER_SEAT)
            .expireAfterAccess(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    public GuestRooms(Memberships memberships, Journal journal) {
        this.memberships = memberships;
        this.journal = journal;
    }

    public List<Room> of(String guest, boolean clubsOnly) {
        return memberships.roomsOf(guest, clubsOnly, SEARCHED).stream()
                .flatMap(code -> read(code).stream())
                .filter(room -> room.state().hosts().includes(guest)
                        || room.state().occupied(guest).isPresent())
                .filter(room -> !clubsOnly || room.state().settings().get(RoomSettings.CLUB))
                .limit(LISTED)
                .toList();
    }

    /** One damaged room must not hide the others. The journal has logged it. */
    private Optional<Room> read(String code) {
        try {
            Optional<Room> room = Optional.ofNullable(folded.getIfPresent(code))
                    .or(() -> journal.snapshot(code))
                    .map(journal::caughtUp);
            room.ifPresent(current -> folded.put(code, current));
            return room;
        } catch (DamagedData unreadable) {
            return Optional.empty();
        }
    }
}
