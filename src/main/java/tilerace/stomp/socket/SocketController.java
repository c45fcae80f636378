package tilerace.stomp.socket;

import jakarta.servlet.ServletContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.websocket.core.WebSocketExtensionRegistry;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.server.jetty.JettyRequestUpgradeStrategy;
import org.springframework.web.socket.server.support.DefaultHandshakeHandler;
import tilerace.guest.ClientAddresses;
import tilerace.stomp.Connections;
import tilerace.text.ErrorCode;

/** Opens the WebSocket at {@code /ws}. */
@RestController
final class SocketController {
    private static final String WEBSOCKET_VERSION = "13";
    private static final List<String> SUBPROTOCOLS = List.of("v12.stomp", "v11.stomp");

    private final DefaultHandshakeHandler handshake;
    private final SocketHandler sockets;
    private final Connections connections;
    private final ClientAddresses addresses;

    SocketController(
            SocketHandler sockets, Connections connections, ClientAddresses addresses, ServletContext context) {
        this.sockets = sockets;
        this.connections = connections;
        this.addresses = addresses;
        handshake = new DefaultHandshakeHandler(new JettyRequestUpgradeStrategy()) {
            /** The highest in common, as CONNECT will choose. Spring would take the client's first. */
            @Override
            protected @Nullable String selectProtocol(List<String> offered, WebSocketHandler handler) {
                return SUBPROTOCOLS.stream()
                        .filter(offered::contains)
                        .findFirst()
                        .orElse(null);
            }
        };
        refuseExtensions(context);
    }

    /** Browsers offer compression, which would cost far more memory for each socket than all the rest. */
    private static void refuseExtensions(ServletContext context) {
        WebSocketExtensionRegistry registry = WebSocketServerComponents.getWebSocketComponents(
                        ServletContextHandler.getServletContextHandler(context))
                .getExtensionRegistry();
        List.copyOf(registry.getAvailableExtensionNames()).forEach(registry::unregister);
    }

    @GetMapping("/ws")
    void open(HttpServletRequest request, HttpServletResponse response) {
        String connection = Objects.requireNonNullElse(request.getHeader(HttpHeaders.CONNECTION), "");
        if (!"websocket".equalsIgnoreCase(request.getHeader(HttpHeaders.UPGRADE))
                || !connection.toLowerCase(Locale.ROOT).contains("upgrade")) {
            throw ErrorCode.BAD_REQUEST.because("upgrade").refusal();
        }
        if (!WEBSOCKET_VERSION.equals(request.getHeader("Sec-WebSocket-Version"))
                || request.getHeader("Sec-WebSocket-Key") == null
                || !request.getMethod().equals("GET")
                || !request.getProtocol().equals("HTTP/1.1")) {
            response.setHeader("Sec-WebSocket-Version", WEBSOCKET_VERSION);
            throw ErrorCode.BAD_REQUEST.because("upgrade").refusal();
        }
        String address = addresses.of(request);
        connections.requireSpace(address);
        try (ServletServerHttpResponse answer = new ServletServerHttpResponse(response)) {
            handshake.doHandshake(new ServletServerHttpRequest(request), answer, sockets.forPeer(address), Map.of());
        }
    }
}
