package tilerace.compatibility;

import static tilerace.testkit.Jsons.object;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import tilerace.testkit.Frame;
import tilerace.testkit.Guest;
import tools.jackson.databind.JsonNode;

/** Writes down the steps that an {@link StepPlayer} will send. {@code by} names a connection. */
final class Steps {
    private final List<JsonNode> steps = new ArrayList<>();
    private final String prefix;

    Steps(String prefix) {
        this.prefix = prefix;
    }

    List<JsonNode> all() {
        return List.copyOf(steps);
    }

    void connect(String by, Guest guest) {
        frame(by, "CONNECT", "", "accept-version:1.2", "Authorization:" + guest.bearer());
        frame(by, "SUBSCRIBE", "", "id:replies", "destination:/user/queue/replies", "receipt:0");
    }

    void follow(String by, String code) {
        frame(by, "SUBSCRIBE", "", "id:" + code, "destination:/topic/rooms/" + code, "receipt:" + code);
    }

    void send(String by, String code, String command, Object... fields) {
        JsonNode body = object("id", "step-" + steps.size()).setAll(object(fields));
        frame(by, "SEND", body.toString(), "destination:/app/rooms/" + code + "/" + command);
    }

    void get(String path) {
        steps.add(object("method", "GET", "path", path));
    }

    void get(String path, Guest guest) {
        steps.add(object("method", "GET", "path", path, "authorization", guest.bearer()));
    }

    void getRoom(String code) {
        get("/api/rooms/" + code);
    }

    void getRoom(String code, Guest guest) {
        get("/api/rooms/" + code, guest);
    }

    void getReplayAndReview(String code, int round) {
        get("/api/rooms/" + code + "/rounds/" + round);
        get("/api/rooms/" + code + "/rounds/" + round + "/review");
    }

    void pass(Duration time) {
        steps.add(object("passMillis", time.toMillis()));
    }

    private void frame(String by, String verb, String body, String... headers) {
        steps.add(object("by", prefix + " " + by, "frame", Frame.text(verb, body, headers)));
    }
}
