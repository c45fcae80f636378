package tilerace.stomp.socket;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;
import org.springframework.messaging.simp.stomp.StompCommand;
import org.springframework.messaging.simp.stomp.StompHeaderAccessor;
import org.springframework.messaging.support.MessageHeaderAccessor;
import org.springframework.stereotype.Component;
import tilerace.guest.Credential;
import tilerace.guest.Languages;
import tilerace.guest.Tokens;
import tilerace.limit.Limits;
import tilerace.limit.RateLimits;
import tilerace.room.live.StorageFailure;
import tilerace.stomp.Connection;
import tilerace.stomp.Frames;
import tilerace.stomp.Subscription;
import tilerace.stomp.command.CommandDispatcher;
import tilerace.stomp.topic.Topics;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.text.Refusals;

/**
 * The allow-list of frames: these verbs, in this order, to these exact destinations. Anything else gets an ERROR and a
 * closed socket. There is no broker behind it, so a client has no way to publish to another.
 */
@Component
final class FrameRouter {
    private static final String REPLIES = "/user/queue/replies";
    // A mistyped code or command gets an ordinary refusal; a wildcard closes the socket.
    private static final String SEGMENT = "([^/*?{}#\\p{C}]{1,64})";
    private static final Pattern TOPIC = Pattern.compile("/topic/rooms/" + SEGMENT);
    private static final Pattern COMMAND = Pattern.compile("/app/rooms/" + SEGMENT + "/" + SEGMENT);
    private static final Pattern HEARTBEAT = Pattern.compile("\\s*\\d+\\s*,\\s*(\\d{1,9})\\s*");
    private static final Set<String> ACK_MODES = Set.of("client", "client-individual");
    private static final int LONGEST_ID = 64;

    private final Tokens tokens;
    private final Topics topics;
    private final CommandDispatcher dispatcher;
    private final Limits limits;
    private final RateLimits rateLimits;

    FrameRouter(Tokens tokens, Topics topics, CommandDispatcher dispatcher, Limits limits, RateLimits rateLimits) {
        this.tokens = tokens;
        this.topics = topics;
        this.dispatcher = dispatcher;
        this.limits = limits;
        this.rateLimits = rateLimits;
    }

    void admit(Connection connection, Message<byte[]> frame) {
        StompHeaderAccessor headers =
                requireNonNull(MessageHeaderAccessor.getAccessor(frame, StompHeaderAccessor.class));
        StompCommand verb = headers.getCommand();
        if (verb == null) {
            return; // A heartbeat.
        }
        String receipt = headers.getReceipt();
        try {
            act(connection, verb, headers, frame.getPayload());
        } catch (Refusal refusal) {
            Locale language =
                    connection.connected() ? connection.language() : Languages.of(header(headers, "accept-language"));
            connection.fail(refusal, language, receipt);
            return;
        }
        if (receipt != null) {
            connection.outbox().send(Frames.receipt(receipt));
        }
        if (verb == StompCommand.DISCONNECT) {
            connection.close(CloseStatus.NORMAL);
        }
    }

    private void act(Connection connection, StompCommand verb, StompHeaderAccessor headers, byte[] body) {
        if (connection.connected() == (verb == StompCommand.CONNECT || verb == StompCommand.STOMP)) {
            throw ErrorCode.BAD_REQUEST.because("connect").refusal();
        }
        if (connection.signedOut()) {
            throw ErrorCode.UNAUTHENTICATED.because("signedOut").refusal();
        }
        switch (verb) {
            case CONNECT, STOMP -> connect(connection, headers);
            case SUBSCRIBE -> subscribe(connection, headers);
            case UNSUBSCRIBE -> unsubscribe(connection, headers);
            case SEND -> {
                Matcher destination = matching(COMMAND, headers);
                dispatcher.dispatch(connection, destination.group(1), destination.group(2), body);
            }
            // Nothing is ever sent again, so there is nothing to note.
            case ACK, NACK -> {
                if (!connection.acknowledges()) {
                    throw ErrorCode.BAD_REQUEST.because("frame").refusal();
                }
            }
            case DISCONNECT -> {}
            default -> throw ErrorCode.BAD_REQUEST.because("frame").refusal();
        }
    }

    private void connect(Connection connection, StompHeaderAccessor headers) {
        List<String> accepted = List.of(Objects.requireNonNullElse(header(headers, "accept-version"), "")
                .replace(" ", "")
                .split(","));
        String version = Stream.of("1.2", "1.1")
                .filter(accepted::contains)
                .findFirst()
                .orElseThrow(() -> ErrorCode.BAD_REQUEST.because("version").refusal());
        Matcher heartbeat = HEARTBEAT.matcher(Objects.requireNonNullElse(header(headers, "heart-beat"), ""));
        long wanted = heartbeat.matches() ? Long.parseLong(heartbeat.group(1)) : 0;
        connection.acceptConnect(new Connection.ConnectHeaders(
                signIn(connection, header(headers, "authorization")),
                Languages.of(header(headers, "accept-language")),
                wanted == 0 ? 0 : Math.max(wanted, Frames.HEARTBEAT_MILLIS)));
        connection.outbox().send(Frames.connected(version));
        if ("true".equals(header(headers, "screen"))) {
            connection.markAsScreen();
        }
        if ("true".equals(header(headers, "coalesce"))) {
            connection.outbox().coalesce();
        }
    }

    private @Nullable String signIn(Connection connection, @Nullable String authorization) {
        if (authorization == null) {
            return null;
        }
        Credential credential = tokens.read(authorization);
        if (signedOut(credential, true)) {
            throw ErrorCode.UNAUTHENTICATED.because("signedOut").refusal();
        }
        connection.endWhen(() -> signedOut(credential, false));
        return credential.guest();
    }

    /** If the database can't say, a new socket is turned away for now, and one that was let in stays. */
    private boolean signedOut(Credential credential, boolean connecting) {
        try {
            return tokens.signedOut(credential);
        } catch (StorageFailure failure) {
            if (connecting) {
                throw ErrorCode.UNAVAILABLE.refusal();
            }
            return false;
        }
    }

    private void subscribe(Connection connection, StompHeaderAccessor headers) {
        String destination = Objects.requireNonNullElse(headers.getDestination(), "");
        String room = destination.equals(REPLIES)
                ? null
                : matching(TOPIC, headers).group(1).toUpperCase(Locale.ROOT);
        String id = headers.getSubscriptionId();
        if (id == null || id.isEmpty() || id.length() > LONGEST_ID) {
            throw ErrorCode.BAD_REQUEST.because("subscription").refusal();
        }
        rateLimits.connectionCommands().spend(connection.id());
        // Subscribing again under one id is how some clients ask for a fresh snapshot.
        unsubscribe(connection, headers);
        if (connection.subscriptions().size() >= limits.subscriptions()) {
            throw ErrorCode.RATE_LIMITED.because("subscriptions").refusal(limits.subscriptions());
        }
        boolean acknowledged = ACK_MODES.contains(String.valueOf(headers.getAck()));
        if (acknowledged) {
            connection.expectAcknowledgements();
        }
        Subscription subscription = new Subscription(connection, id, destination, room, acknowledged);
        connection.subscriptions().put(id, subscription);
        topics.subscribe(subscription);
    }

    private void unsubscribe(Connection connection, StompHeaderAccessor headers) {
        Subscription subscription =
                connection.subscriptions().remove(Objects.requireNonNullElse(headers.getSubscriptionId(), ""));
        if (subscription != null) {
            topics.unsubscribe(subscription);
        }
    }

    private static Matcher matching(Pattern allowed, StompHeaderAccessor headers) {
        String destination = Objects.requireNonNullElse(headers.getDestination(), "");
        Matcher matcher = allowed.matcher(destination);
        if (!matcher.matches()) {
            throw ErrorCode.BAD_REQUEST.because("destination").refusal(Refusals.quoted(destination));
        }
        return matcher;
    }

    /** Clients spell the headers that STOMP borrows from HTTP in either case, and some put a space after the colon. */
    private static @Nullable String header(StompHeaderAccessor headers, String name) {
        return headers.toNativeHeaderMap().keySet().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(headers::getFirstNativeHeader)
                .map(String::strip)
                .orElse(null);
    }
}
