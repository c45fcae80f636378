package tilerace.account;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tilerace.room.Room;
import tilerace.room.live.DamagedData;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomServices;
import tilerace.room.rules.Erasure;
import tilerace.store.Database;
import tilerace.store.JdbcMemberships;
import tilerace.text.ErrorCode;
import tilerace.text.Refusals;

/** Erases all that is stored of a deleted guest. Each step can be repeated, and a room is struck off once it is done. */
@Component
record GuestDeletion(
        SignOuts signOuts,
        List<GuestData> stores,
        NameEraser names,
        RoomManager rooms,
        RoomServices services,
        Database database) {

    private static final Logger LOG = LoggerFactory.getLogger(GuestDeletion.class);
    private static final int MOST_PREVIEWED = 500;
    private static final Duration SECOND_PASS_AFTER = Duration.ofSeconds(10);

    Accounts.Deletion preview(String guest) {
        Accounts.Deletion preview = new Accounts.Deletion(new ArrayList<>(), new ArrayList<>());
        for (String code : new JdbcMemberships(database).roomsOf(guest, false, MOST_PREVIEWED)) {
            try {
                read(code)
                        .filter(room -> room.state().owner().equals(guest))
                        .ifPresent(room -> (Erasure.takesRoom(room.state(), guest)
                                        ? preview.deleted()
                                        : preview.passedOn())
                                .add(Accounts.OwnedRoom.of(room)));
            } catch (DamagedData unreadable) {
                // One damaged room must not stop a deletion. The journal has logged it.
            }
        }
        return preview;
    }

    void erase(String guest) {
        stores.forEach(store -> store.deleteFor(guest));
        JdbcMemberships memberships = new JdbcMemberships(database);
        for (String code : memberships.roomsOf(guest, false, Integer.MAX_VALUE)) {
            try {
                read(code).ifPresent(room -> eraseFrom(room, guest));
            } catch (RuntimeException failure) {
                if (Refusals.cause(failure) instanceof DamagedData) {
                    LOG.warn(
                            "Room {} is damaged, so a deleted guest's name may still be in it. Delete the room.", code);
                } else if (Refusals.behind(failure).code() != ErrorCode.NO_SUCH_ROOM) {
                    throw failure;
                }
            }
            memberships.remove(guest, code);
        }
    }

    /** Finishes what a crash or a failure cut short, and catches what another node accepted before it had heard. */
    @Scheduled(fixedDelay = 5000)
    void secondPass() {
        for (String guest : signOuts.unfinished(services.clock().uptime() - SECOND_PASS_AFTER.toMillis())) {
            erase(guest);
            signOuts.finished(guest);
        }
    }

    private Optional<Room> read(String code) {
        return services.journal().snapshot(code).map(services.journal()::caughtUp);
    }

    private void eraseFrom(Room room, String guest) {
        if (Erasure.takesRoom(room.state(), guest)) {
            rooms.delete(room.code()).join();
        } else {
            names.eraseGuest(room, guest);
        }
    }
}
