package tilerace.bench.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.bench.wire.Protocol;

/** The real jar, on one node or several. */
public final class Tilerace extends Server {
    // A race on the longest bridge can go on for ever, at any rate of moves.
    private static final String SETTINGS = """
            {"game":"bridge","pace":"race","bridgeLength":20,"countdownSeconds":0,"maxPlayers":100%s}""";

    private final Jvm jvm;
    // Only on request, since a baseline may be older than the setting.
    private String voteSetting = "";

    Tilerace(List<Program> nodes, List<Program> services, Jvm jvm, boolean movable) {
        super(Protocol.STOMP, nodes, services, movable);
        this.jvm = jvm;
    }

    @Override
    public boolean hasRules() {
        return true;
    }

    @Override
    public String newGuest() {
        return field("token", request(port(0), "/api/guests", null, ""));
    }

    @Override
    public String newRoom(@Nullable String hostToken) {
        return field("code", request(port(0), "/api/rooms", hostToken, SETTINGS.formatted(voteSetting)));
    }

    /** For the rooms that are made from now on. */
    public void setVoteSeconds(int seconds) {
        voteSetting = ",\"voteSeconds\":" + seconds;
    }

    /** Fetches a room's snapshot, which loads the room if it is not in memory. */
    public void visit(String code) {
        request(port(0), "/api/rooms/" + code, null, null);
    }

    /** The bytes that are alive after a full collection. */
    public long liveHeap() throws IOException {
        String histogram = diagnose("GC.class_histogram").strip();
        // The collector leaves some dead space in place, which the histogram counts as filler objects.
        long filler = histogram
                .lines()
                .filter(line -> line.contains("jdk.internal.vm.Filler"))
                .mapToLong(line -> Long.parseLong(line.strip().split(" +", -1)[2]))
                .sum();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) - filler;
    }

    public Allocation allocation() throws IOException {
        return Allocation.in(diagnose("Thread.print -e"));
    }

    private String diagnose(String command) throws IOException {
        return Program.run(
                List.of(jvm.tool("jcmd"), "" + programs().get(0).process().pid(), command));
    }

    @Override
    boolean ready(int port) {
        try {
            return request(port, "/actuator/health", null, null).contains("UP");
        } catch (UncheckedIOException starting) {
            return false;
        }
    }

    static String request(int port, String path, @Nullable String token, @Nullable String body) {
        return request(body == null ? "GET" : "POST", port, path, token, body);
    }

    static String request(String method, int port, String path, @Nullable String token, @Nullable String body) {
        try {
            HttpURLConnection http = (HttpURLConnection)
                    URI.create("http://127.0.0.1:" + port + path).toURL().openConnection();
            http.setRequestMethod(method);
            http.setRequestProperty("Accept", "application/json");
            if (token != null) {
                http.setRequestProperty("Authorization", "Bearer " + token);
            }
            if (body != null) {
                http.setRequestProperty("Content-Type", "application/json");
                http.setDoOutput(true);
                http.getOutputStream().write(body.getBytes(UTF_8));
            }
            try (InputStream answer = http.getInputStream()) {
                return new String(answer.readAllBytes(), UTF_8);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static String field(String name, String json) {
        String label = "\"" + name + "\":\"";
        int start = json.indexOf(label) + label.length();
        return json.substring(start, json.indexOf('"', start));
    }
}
