package tilerace.stomp.socket;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.List;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.eclipse.jetty.websocket.core.WebSocketCoreSession;
import org.jspecify.annotations.Nullable;
import tilerace.stomp.DirectWriter;

/**
 * The one place that goes under Jetty's WebSockets. Reads run on the thread that selected them, as waking another costs
 * more than deciding a move does. Messages are written straight to the channel, past Jetty's three queues.
 */
final class WebSocketEndPoint extends SocketChannelEndPoint {

    private static final byte WHOLE_TEXT_MESSAGE = (byte) 0x81;
    private static final int TWO_BYTE_LENGTH = 126;
    private static final int LONGEST_HEADER = 4;
    // Less than 64 KB, past which a length takes eight bytes.
    private static final int LARGEST_WRITE = 48 * 1024;
    private static final ThreadLocal<ByteBuffer> BUFFERS =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(LARGEST_WRITE));

    private volatile boolean hadItsRead;
    private boolean jettyIsWriting;
    private @Nullable ByteBuffer unwritten;

    WebSocketEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
        super(channel, selector, key, scheduler);
    }

    /** A socket with TLS has no direct way. */
    static DirectWriter writerFor(CoreSession session) {
        return ((WebSocketCoreSession) session).getConnection().getEndPoint() instanceof WebSocketEndPoint endPoint
                ? (messages, written) -> endPoint.tryWrite(session, messages, written)
                : DirectWriter.NONE;
    }

    @Override
    public @Nullable Runnable onSelected() {
        hadItsRead = false;
        Runnable task = super.onSelected();
        return task != null && upgraded() ? Invocable.from(Invocable.InvocationType.NON_BLOCKING, task) : task;
    }

    /** One read for each selection, so that a client who never stops sending can't keep the selector to itself. */
    @Override
    public int fill(ByteBuffer buffer) throws IOException {
        if (hadItsRead) {
            return 0;
        }
        hadItsRead = upgraded();
        return super.fill(buffer);
    }

    private boolean upgraded() {
        return getConnection() instanceof WebSocketConnection;
    }

    /** Jetty's own frames, such as a pong or a close, wait for the rest of a message that is half written. */
    @Override
    public boolean flush(ByteBuffer... buffers) throws IOException {
        synchronized (this) {
            if (unwritten != null && super.flush(unwritten)) {
                unwritten = null;
            }
            jettyIsWriting = unwritten != null || !super.flush(buffers);
            return !jettyIsWriting;
        }
    }

    boolean tryWrite(CoreSession session, List<byte[]> messages, Callback written) {
        ByteBuffer frames = BUFFERS.get().clear();
        for (byte[] message : messages) {
            if (frames.remaining() < LONGEST_HEADER + message.length) {
                return false;
            }
            putFrame(message, frames);
        }
        frames.flip();
        try {
            synchronized (this) {
                // A session's output is closed before its close frame is flushed, so no message can follow that frame.
                if (jettyIsWriting || unwritten != null || !session.isOutputOpen()) {
                    return false;
                }
                getChannel().write(frames);
                notIdle();
                if (frames.hasRemaining()) {
                    unwritten = ByteBuffer.allocate(frames.remaining())
                            .put(frames.duplicate())
                            .flip();
                }
            }
        } catch (IOException failure) {
            written.failed(failure);
            return true;
        }
        if (frames.hasRemaining()) {
            // Jetty waits for a full socket only on behalf of its own frames. This one can't leave before the rest has.
            session.sendFrame(new Frame(OpCode.PING), written, false);
        } else {
            written.succeeded();
        }
        return true;
    }

    private static void putFrame(byte[] message, ByteBuffer frames) {
        frames.put(WHOLE_TEXT_MESSAGE);
        if (message.length < TWO_BYTE_LENGTH) {
            frames.put((byte) message.length);
        } else {
            frames.put((byte) TWO_BYTE_LENGTH).putShort((short) message.length);
        }
        frames.put(message);
    }
}
