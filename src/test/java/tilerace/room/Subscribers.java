package tilerace.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import tilerace.game.Lists;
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
        List<JsonNode> forCrowd = messagesFor("a stranger", broadcast);
        received.forEach((viewer, messages) -> {
            List<JsonNode> own = messagesFor(viewer, broadcast);
            if (after.state().seat(viewer).isEmpty()
                    && !broadcast.unseatedWithOwnView().contains(viewer)) {
                assertThat(forCrowd)
                        .as("what a big room would send to %s", viewer)
                        .isEqualTo(own);
            }
            messages.addAll(own);
        });
    }

    private List<JsonNode> messagesFor(String viewer, Broadcast broadcast) {
        return Lists.map(broadcast.messagesFor(viewer, this::snapshot), Table.JSON.mapper()::readTree);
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
