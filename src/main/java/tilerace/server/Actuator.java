package tilerace.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpServer;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.PropertySource;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import tilerace.room.Commit;
import tilerace.room.live.RoomListener;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomServices;
import tilerace.stomp.Connections;
import tilerace.store.CannotOpen;
import tilerace.store.Database;

/**
 * Spring's actuator with every other auto-configuration, and metrics on a port of their own. They slow the start, so
 * they are loaded only for an option that needs them.
 */
@Configuration(proxyBeanMethods = false)
@Conditional(ActuatorOptions.Given.class)
@EnableAutoConfiguration
@PropertySource("classpath:tilerace/server/actuator.properties")
final class Actuator {
    @Bean
    HealthIndicator storage(Database database) {
        return () -> (database.healthy() ? Health.up() : Health.down()).build();
    }

    /** Spring's own management port would take health away from the public one, where balancers look for it. */
    @Bean
    @ConditionalOnProperty("tilerace.metrics-port")
    AutoCloseable metricsServer(
            Options options,
            PrometheusMeterRegistry registry,
            RoomManager rooms,
            RoomServices services,
            Connections connections)
            throws IOException {
        measure(registry, rooms, connections);
        Gauge.builder("tilerace.room.bytes", services.memory()::used).register(registry);
        HttpServer server = listen(options.metricsAddress(), requireNonNull(options.metricsPort()));
        server.createContext("/metrics", exchange -> {
            try (exchange) {
                byte[] text = registry.scrape().getBytes(UTF_8);
                exchange.getResponseHeaders().set(HttpHeaders.CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8");
                exchange.sendResponseHeaders(HttpStatus.OK.value(), text.length);
                exchange.getResponseBody().write(text);
            }
        });
        server.start();
        return () -> server.stop(0);
    }

    private static HttpServer listen(InetAddress address, int port) throws IOException {
        try {
            return HttpServer.create(new InetSocketAddress(address, port), 0);
        } catch (BindException | IllegalArgumentException refused) {
            throw new CannotOpen(
                    "Can't serve metrics on port " + port + ", so choose another --tilerace.metrics-port.", refused);
        }
    }

    private static void measure(PrometheusMeterRegistry registry, RoomManager rooms, Connections connections) {
        Gauge.builder("tilerace.connections", connections::count).register(registry);
        Gauge.builder("tilerace.rooms", () -> rooms.loaded().size()).register(registry);
        Counter commits = registry.counter("tilerace.commits");
        rooms.listen(new RoomListener() {
            @Override
            public void committed(String code, Commit commit) {
                commits.increment();
            }
        });
    }
}
