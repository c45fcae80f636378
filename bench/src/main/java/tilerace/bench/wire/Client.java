package tilerace.bench.wire;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** One connection to one room. A gap or a repeat in {@code seq}, or a socket that closes unbidden, ends the run. */
public final class Client implements WebSocket.Listener {
    private static final String SEQ = "\"seq\":";

    private final Protocol protocol;
    private final String room;
    private final @Nullable String token;
    private final ObjLongConsumer<String> events;
    private final Queue<Consumer<Reply>> unanswered = new ArrayDeque<>(4);
    private CompletableFuture<Void> subscribed = new CompletableFuture<>();
    private Consumer<String> news = json -> {};
    private @Nullable WebSocket socket;
    private long commands;
    private long seq;
    private Reply lastReply = new Reply("");
    private boolean stalled;
    private boolean dropped;

    public record Reply(String json) {
        public boolean ok() {
            return json.contains("\"ok\":true");
        }

        public long seq() {
            return seqOf(json);
        }
    }

    public Client(Protocol protocol, String room, @Nullable String token, ObjLongConsumer<String> events) {
        this.protocol = protocol;
        this.room = room;
        this.token = token;
        this.events = events;
    }

    /** Completes when the snapshot has arrived. */
    public CompletableFuture<Void> connect(Loop loop, int port) {
        subscribed = new CompletableFuture<>();
        socket = new WebSocket(loop, port, protocol.path(), this);
        return subscribed;
    }

    public void disconnect() {
        if (socket != null) {
            socket.close();
        }
    }

    /** {@code fields} are the body's JSON members besides its id, each after a comma. */
    public CompletableFuture<Reply> command(String name, String fields) {
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        command(name, fields, reply::complete);
        return reply;
    }

    public void command(String name, String fields, Consumer<Reply> onReply) {
        unanswered.add(onReply);
        commands++;
        socket().send(protocol.command(room, name, commands, "{\"id\":\"" + commands + "\"" + fields + "}"));
    }

    /** Hears the messages that have no {@code seq}. */
    public void onNews(Consumer<String> listener) {
        news = listener;
    }

    public long seq() {
        return seq;
    }

    /** In a big room, a reply may come before the event that it names. */
    public boolean awaitsEvent() {
        return lastReply.ok() && lastReply.seq() > seq;
    }

    /** Stops reading, like a phone in a tunnel. */
    public void stall() {
        stalled = true;
        socket().reading(false);
    }

    /** Only by reading what was sent can a stalled client learn that it was dropped. */
    public void resume() {
        socket().reading(true);
    }

    public boolean dropped() {
        return dropped;
    }

    @Override
    public void opened() {
        socket().send(protocol.greeting(room, token));
    }

    @Override
    public void received(String message) {
        protocol.read(message, this::take, socket()::send);
    }

    @Override
    public void closedByServer() {
        if (!stalled) {
            throw new IllegalStateException("The server closed a healthy connection to room " + room);
        }
        dropped = true;
    }

    private void take(String json) {
        if (json.startsWith("{\"id\"")) {
            lastReply = new Reply(json);
            unanswered.remove().accept(lastReply);
        } else if (json.startsWith("{\"type\":\"snapshot\"")) {
            seq = seqOf(json);
            subscribed.complete(null);
        } else if (json.contains(SEQ)) {
            seq++;
            if (seqOf(json) != seq) {
                throw new IllegalStateException("Room " + room + " should have sent seq " + seq + ", not " + json);
            }
            events.accept(json, seq);
        } else {
            news.accept(json);
        }
    }

    private static long seqOf(String json) {
        int start = json.indexOf(SEQ) + SEQ.length();
        int end = start;
        while (Character.isDigit(json.charAt(end))) {
            end++;
        }
        return Long.parseLong(json, start, end, 10);
    }

    private WebSocket socket() {
        return requireNonNull(socket);
    }
}
