package tilerace.room.live;

import java.util.List;
import java.util.Map;
import tilerace.room.Room;

/**
 * Compares this node's rooms with a shared journal. The bus between nodes may lose a message, and a lost last one
 * leaves no gap to notice. Run it about once a second; it blocks.
 */
public record JournalPoller(RoomManager manager, Journal journal) implements Runnable {
    @Override
    public void run() {
        if (!journal.shared()) {
            return;
        }
        List<Room> rooms = manager.loaded();
        Map<String, Long> heads = journal.heads(rooms.stream().map(Room::code).toList());
        for (Room room : rooms) {
            long head = heads.getOrDefault(room.code(), 0L);
            if (head == Journal.GONE) {
                manager.unload(room.code(), gone -> true);
            } else if (head > room.position()) {
                manager.reach(room.code(), head);
            }
        }
    }
}
