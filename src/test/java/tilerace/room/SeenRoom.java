package tilerace.room;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One viewer's room, read from the protocol's JSON. */
public record SeenRoom(JsonNode snapshot, List<JsonNode> messages) {
    public JsonNode round() {
        return snapshot.path("round");
    }

    public boolean over() {
        return round().path("state").asString("").equals("over");
    }

    /** How long a clock of the round has left, if it is running. */
    public Long secondsUntil(String deadline) {
        return round().has(deadline)
                ? (round().get(deadline).asLong() - snapshot.get("at").asLong()) / 1000
                : null;
    }

    public JsonNode seat(String id) {
        return seats().filter(seat -> seat.get("id").asString().equals(id))
                .findFirst()
                .orElse(Table.JSON.mapper().missingNode());
    }

    public JsonNode board(String id) {
        return seat(id).path("board");
    }

    /** A board in a line, such as {@code playing 1: hello AAPCA}, with {@code ?} for what is hidden. */
    public String drawn(String id) {
        JsonNode board = board(id);
        String moves = board.path("moves")
                .valueStream()
                .map(move -> move.path("move").asString("?") + " "
                        + move.path("result").asString("?"))
                .collect(Collectors.joining(", "));
        return (board.get("status").asString() + " " + board.get("tries") + ": " + moves).strip();
    }

    public List<String> ids() {
        return seats().map(seat -> seat.get("id").asString()).toList();
    }

    public List<String> onTurn() {
        return ids().stream()
                .filter(id -> board(id).path("onTurn").asBoolean(false))
                .toList();
    }

    /** In seat order, with 0 for a player who has none. */
    public List<Integer> ranks() {
        return seats().map(seat -> seat.path("board").path("rank").asInt(0)).toList();
    }

    public List<Integer> scores() {
        return seats().map(seat -> seat.get("score").asInt()).toList();
    }

    public String host() {
        return snapshot.get("host").asString();
    }

    public String owner() {
        return snapshot.get("owner").asString();
    }

    public JsonNode last() {
        return messages.get(messages.size() - 1);
    }

    public List<String> types() {
        return messages.stream().map(message -> message.get("type").asString()).toList();
    }

    private Stream<JsonNode> seats() {
        return snapshot.get("seats").valueStream();
    }
}
