package tilerace.api.server;

import jakarta.servlet.ServletContext;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.ee11.websocket.server.JettyWebSocketServerContainer;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.springframework.boot.web.servlet.ServletContextInitializer;
import org.springframework.stereotype.Component;

/** Lets a controller upgrade a request. Spring Boot does this only together with Jakarta's WebSocket, which is unused. */
@Component
final class WebSocketSupport implements ServletContextInitializer {
    @Override
    public void onStartup(ServletContext context) {
        ServletContextHandler handler = ServletContextHandler.getServletContextHandler(context);
        WebSocketServerComponents.ensureWebSocketComponents(handler.getServer(), handler);
        JettyWebSocketServerContainer.ensureContainer(context);
    }
}
