package tilerace.account;

import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tilerace.room.Room;
import tilerace.room.live.Journal;
import tilerace.room.live.RoomManager;
import tilerace.room.rules.Command;
import tilerace.room.rules.Erasure;
import tilerace.store.Database;
import tilerace.store.StoredMembers;

/** Takes people's names out of a room: its present state, its snapshot, and its whole journal. It blocks. */
@Component
public record NameEraser(RoomManager rooms, Journal journal, Database database) {

    /** Members by their ids, of any class. Those who are seated leave. */
    public void eraseMembers(String code, Set<Long> members) {
        run(code, new Erasure.OfMembers(members), members);
    }

    void eraseGuest(Room room, String guest) {
        Set<Long> members = new StoredMembers(database).heldBy(room, guest);
        run(room.code(), new Erasure.OfGuest(guest, members), members);
    }

    /** The present comes first, or a later commit could write the name again. */
    private void run(String code, Command erasure, Set<Long> members) {
        rooms.submitWithoutVisit(code, "server", UUID.randomUUID().toString(), erasure)
                .join();
        journal.keep(List.of(rooms.readWithoutVisit(code).join()));
        new StoredMembers(database).erase(code, members);
    }
}
