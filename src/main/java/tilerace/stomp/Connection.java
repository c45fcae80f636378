package tilerace.stomp;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.jspecify.annotations.Nullable;
import tilerace.limit.Limits;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.view.Json;

/** One socket, and what it has said about itself. */
public final class Connection {
    private final String id;
    private final String address;
    private final Outbox outbox;
    private final FrameReader reader;
    private final Map<String, Subscription> subscriptions = new ConcurrentHashMap<>(4);
    private final AtomicInteger unanswered = new AtomicInteger();

    private final Json json;
    private final long openedAt = MonotonicClock.now();
    private volatile long heardAt = openedAt;
    private long pingedAt = openedAt;
    private volatile @Nullable ConnectHeaders connectHeaders;
    private volatile BooleanSupplier signedOut = () -> false;
    private volatile boolean closing;
    private volatile boolean screen;
    private volatile boolean acknowledges;

    /** What CONNECT said. {@code heartbeatMillis} is 0 for a client that wants none. */
    public record ConnectHeaders(@Nullable String guest, Locale language, long heartbeatMillis) {}

    private record Problem(ErrorCode code, String message) {}

    public Connection(String id, String address, Outbox outbox, FrameReader reader, Json json) {
        this.id = id;
        this.address = address;
        this.outbox = outbox;
        this.reader = reader;
        this.json = json;
    }

    public String id() {
        return id;
    }

    public String address() {
        return address;
    }

    public Outbox outbox() {
        return outbox;
    }

    public FrameReader reader() {
        return reader;
    }

    public Map<String, Subscription> subscriptions() {
        return subscriptions;
    }

    public AtomicInteger unanswered() {
        return unanswered;
    }

    public void acceptConnect(ConnectHeaders said) {
        connectHeaders = said;
    }

    /** The connection fails at the next health check after this turns true. */
    public void endWhen(BooleanSupplier guestHasSignedOut) {
        signedOut = guestHasSignedOut;
    }

    public boolean signedOut() {
        return signedOut.getAsBoolean();
    }

    public void markAsScreen() {
        screen = true;
    }

    /** Whether it is a display for other people, such as a projector. */
    public boolean screen() {
        return screen;
    }

    /** It has subscribed with an {@code ack} mode. An ACK may still come after that subscription has ended. */
    public void expectAcknowledgements() {
        acknowledges = true;
    }

    public boolean acknowledges() {
        return acknowledges;
    }

    public boolean connected() {
        return connectHeaders != null;
    }

    @Nullable
    public String guest() {
        ConnectHeaders said = connectHeaders;
        return said == null ? null : said.guest();
    }

    public Locale language() {
        ConnectHeaders said = connectHeaders;
        return said == null ? Locale.ENGLISH : said.language();
    }

    /** Once true, nothing more that the peer sends is acted on. */
    public boolean closing() {
        return closing;
    }

    /** A peer that keeps talking can't put off the end of a closing connection. */
    public void heard() {
        if (!closing) {
            heardAt = MonotonicClock.now();
        }
    }

    public void reply(Record reply) {
        for (Subscription subscription : subscriptions.values()) {
            if (subscription.takesReplies()) {
                subscription.send(json.encode(reply));
                return;
            }
        }
    }

    public void fail(Refusal refusal, Locale language, @Nullable String receipt) {
        String message = refusal.message(language);
        outbox.send(Frames.error(
                refusal.code(), message, receipt, connected(), json.encode(new Problem(refusal.code(), message))));
        close(CloseStatus.PROTOCOL);
    }

    public void close(int status) {
        closing = true;
        outbox.close(status);
    }

    public void closed() {
        closing = true;
    }

    /** Called about once a second: keeps a healthy connection alive, and ends one that is not. */
    void checkHealth(Limits limits) {
        long now = MonotonicClock.now();
        long silence = limits.silence().toMillis();
        ConnectHeaders said = connectHeaders;
        if (outbox.stalledFor(limits.stall()) || now - heardAt > silence) {
            outbox.drop();
        } else if (said == null
                && !closing
                && now - openedAt > limits.connectTime().toMillis()) {
            fail(ErrorCode.BAD_REQUEST.because("connect").refusal(), Locale.ENGLISH, null);
        } else if (!closing && signedOut()) {
            fail(ErrorCode.UNAUTHENTICATED.because("signedOut").refusal(), language(), null);
        } else if (said != null && !closing) {
            keepAlive(said, now, silence / 3);
        }
    }

    private void keepAlive(ConnectHeaders said, long now, long pingMillis) {
        // The next look is a second away, and may be late.
        if (said.heartbeatMillis() > 0 && outbox.millisSinceWrite() > said.heartbeatMillis() - 2000) {
            outbox.send(Frames.HEARTBEAT);
        }
        if (now - Math.max(heardAt, pingedAt) > pingMillis) {
            pingedAt = now;
            outbox.ping();
        }
    }
}
