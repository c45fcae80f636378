package tilerace.stomp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Interner;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import tilerace.text.ErrorCode;

/** The frames that the server sends, as bytes, so that one encoding can serve many sockets. */
public final class Frames {
    static final byte[] HEARTBEAT = {'\n'};
    public static final int HEARTBEAT_MILLIS = 10_000;
    // Some clients refuse large messages, so frames are joined only up to this size.
    static final int LARGEST_JOINED = 32 * 1024;

    // Clients tend to choose the same ids. Equal heads are one object, which compares at once.
    private static final Interner<Head> HEADS = Interner.newWeakInterner();
    private static final AtomicLong MESSAGE_IDS = new AtomicLong();
    private static final byte[] MESSAGE_ID = "message-id:".getBytes(UTF_8);
    private static final byte[] ACK = "\nack:".getBytes(UTF_8);
    private static final byte[] JSON_LENGTH = "\ncontent-type:application/json\ncontent-length:".getBytes(UTF_8);
    private static final byte[] BLANK_LINE = {'\n', '\n'};
    private static final byte[] END = {0};

    private Frames() {}

    /** The headers that all of one subscription's messages share, and whether its client acknowledges them. */
    public record Head(ByteBuffer headers, boolean acknowledged) {}

    static Head head(String destination, String subscription, boolean acknowledged) {
        String headers =
                "MESSAGE\ndestination:" + escaped(destination) + "\nsubscription:" + escaped(subscription) + "\n";
        return HEADS.intern(new Head(ByteBuffer.wrap(headers.getBytes(UTF_8)), acknowledged));
    }

    public static byte[] message(Head head, byte[] json) {
        byte[] id = digits(MESSAGE_IDS.incrementAndGet());
        byte[] shared = head.headers().array();
        byte[] length = digits(json.length);
        return head.acknowledged()
                ? concatenated(shared, MESSAGE_ID, id, ACK, id, JSON_LENGTH, length, BLANK_LINE, json, END)
                : concatenated(shared, MESSAGE_ID, id, JSON_LENGTH, length, BLANK_LINE, json, END);
    }

    public static byte[] connected(String version) {
        return bare(
                "CONNECTED\nversion:" + version + "\nheart-beat:" + HEARTBEAT_MILLIS + "," + HEARTBEAT_MILLIS + "\n");
    }

    public static byte[] receipt(String id) {
        return bare("RECEIPT\nreceipt-id:" + escaped(id) + "\n");
    }

    /** Before CONNECTED it also lists the versions, as STOMP asks of a server that has none in common with the client. */
    static byte[] error(ErrorCode code, String message, @Nullable String receipt, boolean connected, byte[] json) {
        String headers = "ERROR\ncode:" + code + "\nmessage:" + escaped(message)
                + (receipt == null ? "" : "\nreceipt-id:" + escaped(receipt))
                + (connected ? "" : "\nversion:1.1,1.2");
        return concatenated(headers.getBytes(UTF_8), JSON_LENGTH, digits(json.length), BLANK_LINE, json, END);
    }

    /** Joins frames into as few messages as their size allows. */
    public static List<byte[]> packed(List<byte[]> frames) {
        List<byte[]> messages = new ArrayList<>(1);
        for (int from = 0, to; from < frames.size(); from = to) {
            to = from + fitting(frames.subList(from, frames.size()));
            messages.add(joined(frames.subList(from, to)));
        }
        return messages;
    }

    /** How many of the first frames fit in one message. One always does, however large it is. */
    static int fitting(List<byte[]> frames) {
        int size = 0;
        for (int count = 0; count < frames.size(); count++) {
            size += frames.get(count).length;
            if (size > LARGEST_JOINED) {
                return Math.max(1, count);
            }
        }
        return frames.size();
    }

    static byte[] joined(List<byte[]> frames) {
        return frames.size() == 1 ? frames.get(0) : concatenated(frames.toArray(byte[][]::new));
    }

    private static byte[] bare(String headers) {
        return (headers + "\n\0").getBytes(UTF_8);
    }

    private static byte[] digits(long number) {
        return Long.toString(number).getBytes(UTF_8);
    }

    private static byte[] concatenated(byte[]... parts) {
        int size = 0;
        for (byte[] part : parts) {
            size += part.length;
        }
        byte[] all = new byte[size];
        int end = 0;
        for (byte[] part : parts) {
            System.arraycopy(part, 0, all, end, part.length);
            end += part.length;
        }
        return all;
    }

    /** A client's text stays one header's value. STOMP has no escape for NUL. */
    private static String escaped(String value) {
        return value.replace("\\", "\\\\")
                .replace(":", "\\c")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace('\0', '?');
    }
}
