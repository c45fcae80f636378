package tilerace.stomp;

import java.nio.ByteBuffer;
import java.util.List;
import org.springframework.messaging.Message;
import org.springframework.messaging.simp.stomp.StompDecoder;
import tilerace.text.ErrorCode;

/**
 * Cuts one socket's messages into frames, keeping the start of a frame that is not all here yet. Spring's buffering
 * decoder keeps every piece as an object, so tiny or empty messages could make a small frame take any amount of memory.
 */
public final class FrameReader {
    private static final ByteBuffer NOTHING = ByteBuffer.allocate(0);
    // Each piece has the frame's start decoded again.
    private static final int MOST_PIECES = 1024;

    private final StompDecoder decoder;
    private final int largest;
    private ByteBuffer unfinished = NOTHING;
    private int pieces;

    public FrameReader(StompDecoder decoder, int largest) {
        this.decoder = decoder;
        this.largest = largest;
    }

    /** Keeps no reference to the message, whose buffer Jetty reuses. */
    public List<Message<byte[]>> read(ByteBuffer message) {
        if (unfinished.remaining() + message.remaining() > largest) {
            throw ErrorCode.TOO_LARGE.refusal(largest);
        }
        ByteBuffer bytes = unfinished.hasRemaining() ? joined(unfinished, message) : message;
        List<Message<byte[]>> frames = decode(bytes);
        unfinished = bytes.hasRemaining() ? joined(bytes, NOTHING.duplicate()) : NOTHING;
        pieces = frames.isEmpty() ? pieces + 1 : 0;
        if (pieces > MOST_PIECES) {
            throw ErrorCode.BAD_REQUEST.because("frame").refusal();
        }
        return frames;
    }

    private List<Message<byte[]>> decode(ByteBuffer bytes) {
        int end = bytes.limit();
        try {
            // Spring refuses a CR whose LF has not come yet, so that byte waits for the next piece.
            boolean halfALineEnd = bytes.hasRemaining() && bytes.get(end - 1) == '\r';
            List<Message<byte[]>> frames = decoder.decode(bytes.limit(halfALineEnd ? end - 1 : end));
            bytes.limit(end);
            return frames;
        } catch (RuntimeException malformed) {
            throw ErrorCode.BAD_REQUEST.because("frame").refusal();
        }
    }

    private static ByteBuffer joined(ByteBuffer first, ByteBuffer second) {
        return ByteBuffer.allocate(first.remaining() + second.remaining())
                .put(first)
                .put(second)
                .flip();
    }
}
