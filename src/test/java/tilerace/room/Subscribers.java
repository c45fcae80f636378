package tilerace.room;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import tilerace.room.live.Headcount;
import tilerace.room.live.RoomListener;
import tilerace.view.Broadcast;
import tilerace.view.Snapshot;
import tilerace.view.Visibility;
import tools.jackson.databind.JsonNode;

/** Keeps what the server sends to each of some viewers of one room. */
final class Subscribers implements RoomListener {
    private final Map<String, List<JsonNode>> received = new LinkedHashMap<>();
    private final LongSupplier clock;

    Subscribers(LongSupplier clock) {
        this.clock = clock;
    }

    void subscribe(String viewer, Room room) {
        received.put(viewer, new ArrayList<>(List.of(snapshotFor(viewer, room))));
    }

    @Override
    public void changed(Room before, Change change, Room after) {
        Broadcast broadcast = new Broadcast(before, change, after, Table.JSON::encode);
        received.forEach((viewer, messages) -> broadcast
                .messagesFor(viewer, this::snapshot)
                .forEach(message -> messages.add(Table.JSON.mapper().readTree(message))));
    }

    List<JsonNode> receivedBy(String viewer) {
        return received.get(viewer);
    }

    JsonNode snapshotFor(String viewer, Room room) {
        return Table.JSON.mapper().readTree(Table.JSON.encode(snapshot(room, Visibility.of(room, viewer))));
    }

    private Snapshot snapshot(Room room, Visibility visibility) {
        return Snapshot.of(room, visibility, Headcount.NOBODY, clock.getAsLong());
    }
}
