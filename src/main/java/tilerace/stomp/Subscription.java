package tilerace.stomp;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import tilerace.room.live.Presence;

/** A connection's interest in its replies, or in one room. */
public final class Subscription {
    private static final int MOST_HELD_BACK = 2000;

    private final Connection connection;
    private final Frames.Head head;
    private final @Nullable String room;

    private final @Nullable String guest;
    private final AtomicBoolean cancelled = new AtomicBoolean();
    private volatile @Nullable List<byte[]> heldBack;
    private volatile long nextPublication;

    public Subscription(
            Connection connection, String id, String destination, @Nullable String room, boolean acknowledged) {
        this.connection = connection;
        this.head = Frames.head(destination, id, acknowledged);
        this.room = room;
        this.guest = connection.guest();
    }

    public Connection connection() {
        return connection;
    }

    /** Subscriptions with the same head can be sent the very same bytes. */
    public Frames.Head head() {
        return head;
    }

    /** The room's code as it is stored; none for replies. */
    public @Nullable String room() {
        return room;
    }

    public @Nullable String guest() {
        return guest;
    }

    boolean takesReplies() {
        return room == null;
    }

    /** A guest with two tabs is one visitor. */
    public String visitor() {
        return Objects.requireNonNullElse(guest, connection.screen() ? Presence.SCREEN : connection.id());
    }

    public void send(byte[] json) {
        connection.outbox().send(Frames.message(head, json));
    }

    /** A pass that began before this was cancelled must not follow the snapshot of a new subscription with its id. */
    public void deliver(List<byte[]> frames) {
        if (heldBack == null || !keep(frames)) {
            connection.outbox().sendUnless(cancelled::get, frames);
        }
    }

    /** What is delivered from now on waits for {@link #begin}. */
    public void awaitSnapshot() {
        heldBack = new ArrayList<>();
    }

    /** Sends the snapshot, and then what has been delivered since it was taken. */
    public synchronized void begin(byte[] snapshot) {
        List<byte[]> frames = new ArrayList<>(List.of(Frames.message(head, snapshot)));
        frames.addAll(requireNonNull(heldBack));
        connection.outbox().sendUnless(cancelled::get, frames);
        heldBack = null;
    }

    private synchronized boolean keep(List<byte[]> frames) {
        List<byte[]> held = heldBack;
        if (held != null && held.size() >= MOST_HELD_BACK) {
            connection.outbox().drop();
        } else if (held != null) {
            held.addAll(frames);
        }
        return held != null;
    }

    /** The number of the topic's first publication that neither its snapshot nor a pass has given it. */
    public long nextPublication() {
        return nextPublication;
    }

    public void goOnFrom(long publication) {
        nextPublication = publication;
    }

    /** True for the first caller only. */
    public boolean cancel() {
        return cancelled.compareAndSet(false, true);
    }

    public boolean cancelled() {
        return cancelled.get();
    }
}
