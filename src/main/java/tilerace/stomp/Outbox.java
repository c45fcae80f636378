package tilerace.stomp;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.IteratingCallback;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/**
 * The one way to write to a socket: in order, one write in flight, never blocking, and bounded. A reader that falls too
 * far behind is dropped, and resumes with a snapshot.
 */
public final class Outbox extends IteratingCallback {
    private final CoreSession socket;
    private final DirectWriter direct;
    private final long backlogLimit;
    private final LongSupplier clock;
    // A list is made when a frame comes, and goes whole to the write. Most sockets are idle, and so hold none.
    private @Nullable List<byte[]> waiting;
    private long backlog;
    private int closeStatus;
    private volatile boolean coalescing;
    private volatile boolean writing;
    private volatile long wroteAt;

    public Outbox(CoreSession socket, DirectWriter direct, long backlogLimit) {
        this(socket, direct, backlogLimit, MonotonicClock::now);
    }

    Outbox(CoreSession socket, DirectWriter direct, long backlogLimit, LongSupplier clock) {
        this.socket = socket;
        this.direct = direct;
        this.backlogLimit = backlogLimit;
        this.clock = clock;
        this.wroteAt = clock.getAsLong();
    }

    public void coalesce() {
        coalescing = true;
    }

    public boolean coalescing() {
        return coalescing;
    }

    public void send(byte[] frame) {
        sendUnless(() -> false, List.of(frame));
    }

    /** The condition is read in the outbox's own order, so withdrawn frames can't follow what was sent afterwards. */
    void sendUnless(BooleanSupplier withdrawn, List<byte[]> frames) {
        if (admit(withdrawn, frames)) {
            WriteBatch.flush(this);
        } else {
            drop();
        }
    }

    /** One large snapshot may pass the limit; what is refused is more on top of it. */
    private synchronized boolean admit(BooleanSupplier withdrawn, List<byte[]> frames) {
        if (backlog > backlogLimit) {
            return false;
        }
        if (closeStatus == 0 && !withdrawn.getAsBoolean()) {
            waiting = waiting == null ? new ArrayList<>(2) : waiting;
            for (byte[] frame : frames) {
                waiting.add(frame);
                backlog += frame.length;
            }
        }
        return true;
    }

    void ping() {
        socket.sendFrame(new Frame(OpCode.PING), Callback.NOOP, false);
    }

    /** Closes after what is waiting has been sent. */
    void close(int status) {
        synchronized (this) {
            closeStatus = closeStatus == 0 ? status : closeStatus;
        }
        iterate();
    }

    /** Closes at once, since a close frame would wait behind what the peer is not reading. */
    public void drop() {
        socket.abort();
    }

    synchronized long backlog() {
        return backlog;
    }

    long millisSinceWrite() {
        return clock.getAsLong() - wroteAt;
    }

    boolean stalledFor(Duration limit) {
        return writing && millisSinceWrite() > limit.toMillis();
    }

    @Override
    protected Action process() {
        List<byte[]> frames;
        int status;
        synchronized (this) {
            frames = take();
            status = closeStatus;
        }
        if (frames.isEmpty()) {
            writing = false;
            if (status == 0) {
                return Action.IDLE;
            }
            socket.close(status, null, Callback.NOOP);
            return Action.SUCCEEDED;
        }
        // In this order, or a check between the two would take the quiet before this write for a stall.
        wroteAt = clock.getAsLong();
        writing = true;
        List<byte[]> messages = coalescing ? List.of(Frames.joined(frames)) : frames;
        if (!direct.tryWrite(messages, this)) {
            write(messages);
        }
        return Action.SCHEDULED;
    }

    private List<byte[]> take() {
        List<byte[]> all = waiting == null ? List.of() : waiting;
        int count = Frames.fitting(all);
        List<byte[]> taken = count == all.size() ? all : List.copyOf(all.subList(0, count));
        waiting = count == all.size() ? null : new ArrayList<>(all.subList(count, all.size()));
        for (byte[] frame : taken) {
            backlog -= frame.length;
        }
        return taken;
    }

    /** Jetty holds back all but the last, so separate messages still share one system call. */
    private void write(List<byte[]> messages) {
        for (int index = 0; index < messages.size(); index++) {
            boolean more = index < messages.size() - 1;
            socket.sendFrame(
                    new Frame(OpCode.TEXT, ByteBuffer.wrap(messages.get(index))), more ? Callback.NOOP : this, more);
        }
    }

    @Override
    protected void onCompleteFailure(Throwable cause) {
        drop();
    }
}
