package tilerace.room.live;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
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

    private final Memberships memberships;
    private final Journal journal;
    // A copy is caught up at each use, so this only saves folding the same commits again.
    private final Cache<String, Room> folded;

    public GuestRooms(Memberships memberships, Journal journal, long cachedBytes) {
        this.memberships = memberships;
        this.journal = journal;
        this.folded = Caffeine.newBuilder()
                .maximumWeight(cachedBytes)
                .weigher((String code, Room room) -> Math.toIntExact(Weight.of(room)))
                .expireAfterAccess(Duration.ofMinutes(10))
                .executor(Runnable::run)
                .build();
    }

    /** Rooms are read as the stream asks for them. Keep only what you need of each, since one may take a megabyte. */
    public Stream<Room> of(String guest, boolean clubsOnly) {
        return memberships.roomsOf(guest, clubsOnly, SEARCHED).stream()
                .flatMap(code -> read(code).stream())
                .filter(room -> room.state().hosts().includes(guest)
                        || room.state().occupied(guest).isPresent())
                .filter(room -> !clubsOnly || room.state().settings().get(RoomSettings.CLUB))
                .limit(LISTED);
    }

    /** One damaged room must not hide the others. The journal has logged it. */
    public Optional<Room> read(String code) {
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
