package tilerace.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Folds a room's snapshot and events as the protocol says. After a gap or a repeat in {@code seq}, every read fails. */
public final class Follower {
    private static final List<String> REPLACED =
            List.of("seq", "owner", "firstRound", "host", "settings", "round", "words", "roster", "counts");

    private final List<JsonNode> messages = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private final Map<String, JsonNode> seats = new LinkedHashMap<>();
    private ObjectNode parts;

    /** What a snapshot and a fold can be compared by: the parts that events replace. */
    public static JsonNode partsOf(JsonNode snapshot) {
        return new Follower().accept(snapshot).room();
    }

    public synchronized Follower accept(JsonNode message) {
        messages.add(message);
        if (!message.has("seq")) {
            return this;
        }
        boolean snapshot = message.path("type").asString().equals("snapshot");
        long seq = message.get("seq").asLong();
        if (parts == null ? !snapshot : seq != parts.get("seq").asLong() + (snapshot ? 0 : 1)) {
            faults.add("after seq " + (parts == null ? "none" : parts.get("seq")) + " came " + message);
        }
        if (snapshot || parts == null) {
            parts = Jsons.object();
            seats.clear();
        }
        REPLACED.stream().filter(message::has).forEach(part -> parts.set(part, message.get(part)));
        message.path("seats").forEach(seat -> seats.put(seat.get("id").asString(), seat));
        message.path("gone").forEach(id -> seats.remove(id.asString()));
        return this;
    }

    /** The room as folded so far. */
    public synchronized JsonNode room() {
        ObjectNode room = parts().deepCopy();
        room.putArray("seats").addAll(seats.values());
        return room;
    }

    private ObjectNode parts() {
        if (!faults.isEmpty() || parts == null) {
            throw new AssertionError("Expected a snapshot, and no gaps and repeats: " + faults + " in " + messages);
        }
        return parts;
    }

    public synchronized long seq() {
        return parts().get("seq").asLong();
    }

    public synchronized JsonNode round() {
        return parts().path("round");
    }

    /** A missing node for a guest with no seat. */
    public synchronized JsonNode seat(String guest) {
        return seats.getOrDefault(guest, parts().path("none"));
    }

    public JsonNode board(String guest) {
        return seat(guest).path("board");
    }

    /** Snapshots, events and passing news, in order. */
    public synchronized List<JsonNode> messages() {
        assertThat(faults).as("gaps and repeats").isEmpty();
        return List.copyOf(messages);
    }

    public List<JsonNode> messages(String type) {
        return messages().stream()
                .filter(message -> message.path("type").asString().equals(type))
                .toList();
    }

    /** The events after the first snapshot, up to this one. */
    public List<JsonNode> eventsUpTo(long last) {
        return messages().stream()
                .skip(1)
                .filter(message -> message.path("seq").asLong(Long.MAX_VALUE) <= last)
                .toList();
    }

    public Follower awaitSeq(long seq) {
        Wait.briefly().until(this::seq, reached -> reached >= seq);
        return this;
    }

    public JsonNode awaitRoom(Predicate<JsonNode> wanted) {
        return Wait.briefly().until(this::room, wanted);
    }

    /** The first message of this type, whether it has come already or not. */
    public JsonNode await(String type) {
        return await(type, message -> true);
    }

    public JsonNode await(String type, Predicate<JsonNode> wanted) {
        return Wait.briefly()
                .alias("a message of type " + type)
                .until(() -> messages(type).stream().filter(wanted).findFirst(), Optional::isPresent)
                .orElseThrow();
    }
}
