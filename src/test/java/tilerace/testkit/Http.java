package tilerace.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The HTTP API of the server at one URL, which ends with a slash. Paths start with one. */
public final class Http {
    static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final URI root;
    private final Map<String, String> headers;

    public record Answer(int status, HttpHeaders headers, String body) {
        public JsonNode json() {
            return Jsons.parse(body);
        }

        /** The {@code code} of a problem, or of a room. */
        public String code() {
            return json().path("code").asString();
        }

        public String header(String name) {
            return headers.firstValue(name).orElse(null);
        }

        public JsonNode expect(int wanted) {
            assertThat(status).as(body).isEqualTo(wanted);
            return json();
        }
    }

    public Http(URI root) {
        this(root, Map.of());
    }

    private Http(URI root, Map<String, String> headers) {
        this.root = root;
        this.headers = headers;
    }

    /** A copy that also sends this header. */
    public Http with(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(headers);
        more.put(name, value);
        return new Http(root, more);
    }

    /** A copy that sends this guest's token, if there is a guest. */
    public Http as(Guest guest) {
        return guest == null ? this : with("Authorization", guest.bearer());
    }

    public Guest guest() {
        JsonNode guest = post("/api/guests", "").expect(201);
        return new Guest(guest.get("id").asString(), guest.get("token").asString());
    }

    /** Takes the settings as names and values in turn, and returns the room's code. */
    public String createRoom(Guest host, Object... settings) {
        return as(host).post("/api/rooms", Jsons.object(settings).toString())
                .expect(201)
                .get("code")
                .asString();
    }

    public JsonNode room(String code) {
        return get("/api/rooms/" + code).expect(200);
    }

    public Answer get(String path) {
        return send("GET", path, BodyPublishers.noBody());
    }

    public Answer post(String path, String body) {
        return send("POST", path, BodyPublishers.ofString(body));
    }

    public Answer put(String path, String body) {
        return send("PUT", path, BodyPublishers.ofString(body));
    }

    public Answer delete(String path) {
        return send("DELETE", path, BodyPublishers.noBody());
    }

    public Answer send(String method, String path, HttpRequest.BodyPublisher body) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(root + path.substring(1))).method(method, body);
        headers.forEach(request::header);
        HttpResponse<String> response = Wait.result(CLIENT.sendAsync(request.build(), BodyHandlers.ofString()));
        return new Answer(response.statusCode(), response.headers(), response.body());
    }
}
