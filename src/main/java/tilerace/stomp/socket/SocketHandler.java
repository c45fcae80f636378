package tilerace.stomp.socket;

import java.nio.ByteBuffer;
import java.util.List;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.Message;
import org.springframework.messaging.simp.stomp.StompDecoder;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.BinaryMessage;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.handler.AbstractWebSocketHandler;
import tilerace.limit.Limits;
import tilerace.stomp.Connection;
import tilerace.stomp.Connections;
import tilerace.stomp.FrameReader;
import tilerace.stomp.Outbox;
import tilerace.stomp.topic.Topics;
import tilerace.text.Refusal;
import tilerace.view.Json;

/** Turns a socket's messages into STOMP frames for the router. It runs on socket threads, so nothing here may block. */
@Component
final class SocketHandler {
    // Jetty closes on a message over its limit with no word of why, so it lets through enough for the reader to
    // explain.
    private static final int ROOM_TO_EXPLAIN = 4;
    // Jetty allocates this much for every text message, and more only if it is longer.
    private static final int USUAL_MESSAGE_BYTES = 256;

    private final StompDecoder decoder = new StompDecoder();
    private final Connections connections;
    private final FrameRouter router;
    private final Topics topics;
    private final Limits limits;
    private final Json json;

    SocketHandler(Connections connections, FrameRouter router, Topics topics, Limits limits, Json json) {
        this.connections = connections;
        this.router = router;
        this.topics = topics;
        this.limits = limits;
        this.json = json;
    }

    /** The handler of one socket, from that address. */
    WebSocketHandler forPeer(String address) {
        return new AbstractWebSocketHandler() {
            private @Nullable Connection connection;

            @Override
            public void afterConnectionEstablished(WebSocketSession session) {
                connection = open(session, address);
            }

            @Override
            public void handleMessage(WebSocketSession session, WebSocketMessage<?> message) {
                if (connection != null && !connection.closing()) {
                    receive(connection, message);
                }
            }

            @Override
            public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
                if (connection != null) {
                    closed(connection);
                }
            }
        };
    }

    private Connection open(WebSocketSession session, String address) {
        var socket = (org.eclipse.jetty.websocket.common.WebSocketSession)
                ((NativeWebSocketSession) session).getNativeSession();
        socket.setMaxTextMessageSize(limits.frameSize().toBytes() * ROOM_TO_EXPLAIN);
        socket.setMaxBinaryMessageSize(limits.frameSize().toBytes() * ROOM_TO_EXPLAIN);
        socket.setIdleTimeout(limits.silence().multipliedBy(2));
        socket.setInputBufferSize(USUAL_MESSAGE_BYTES);
        CoreSession core = socket.getCoreSession();
        Connection connection = new Connection(
                session.getId(),
                address,
                new Outbox(
                        core,
                        WebSocketEndPoint.writerFor(core),
                        limits.backlog().toBytes()),
                new FrameReader(decoder, (int) limits.frameSize().toBytes()),
                json);
        connections.add(connection);
        return connection;
    }

    private void receive(Connection connection, WebSocketMessage<?> message) {
        connection.heard();
        if (message instanceof TextMessage text) {
            read(connection, ByteBuffer.wrap(text.asBytes()));
        } else if (message instanceof BinaryMessage binary) {
            read(connection, binary.getPayload());
        }
    }

    private void read(Connection connection, ByteBuffer bytes) {
        for (Message<byte[]> frame : decode(connection, bytes)) {
            if (!connection.closing()) {
                router.admit(connection, frame);
            }
        }
    }

    private List<Message<byte[]>> decode(Connection connection, ByteBuffer bytes) {
        try {
            return connection.reader().read(bytes);
        } catch (Refusal refusal) {
            connection.fail(refusal, connection.language(), null);
            return List.of();
        }
    }

    private void closed(Connection connection) {
        connections.remove(connection);
        connection.closed();
        connection.subscriptions().values().forEach(topics::unsubscribe);
    }
}
