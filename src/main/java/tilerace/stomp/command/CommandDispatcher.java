package tilerace.stomp.command;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.messaging.handler.HandlerMethod;
import org.springframework.messaging.simp.SimpMessagingTemplate;
import org.springframework.messaging.simp.annotation.support.SimpAnnotationMethodMessageHandler;
import org.springframework.messaging.support.ExecutorSubscribableChannel;
import org.springframework.stereotype.Component;
import org.springframework.util.ReflectionUtils;
import tilerace.limit.Limits;
import tilerace.limit.RateLimits;
import tilerace.stomp.Connection;
import tilerace.stomp.Connections;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.text.Refusals;
import tilerace.view.Json;

/** Checks what every command shares, then hands it to its {@code @MessageMapping} on the same thread. */
@Component
public final class CommandDispatcher extends SimpAnnotationMethodMessageHandler {
    private static final Logger LOG = LoggerFactory.getLogger(CommandDispatcher.class);
    private static final int LONGEST_ID = 64;

    private final Map<String, HandlerMethod> handlers = new HashMap<>();

    private final Connections connections;
    private final RateLimits rateLimits;
    private final Limits limits;
    private final Json json;

    /** Spring's channels stay idle: frames come from the router, and replies leave by the outbox. */
    CommandDispatcher(Connections connections, RateLimits rateLimits, Limits limits, Json json) {
        super(
                new ExecutorSubscribableChannel(),
                new ExecutorSubscribableChannel(),
                new SimpMessagingTemplate(new ExecutorSubscribableChannel()));
        this.connections = connections;
        this.rateLimits = rateLimits;
        this.limits = limits;
        this.json = json;
    }

    public void dispatch(Connection connection, String room, String name, byte[] payload) {
        String id = null;
        try {
            Map<String, @Nullable Object> body = json.decode(payload);
            id = idOf(body);
            run(new CommandRequest(connection, sender(connection), room, name, id, body));
        } catch (Refusal refusal) {
            CommandRequest.refuse(connection, id, refusal);
        } catch (RuntimeException failure) {
            // Without a reply the client would wait for ever.
            LOG.error("The command {} failed", name, failure);
            CommandRequest.refuse(connection, id, Refusals.behind(failure));
        }
    }

    private static String idOf(Map<String, @Nullable Object> body) {
        if (body.get("id") instanceof String id
                && !id.isEmpty()
                && id.codePointCount(0, id.length()) <= LONGEST_ID
                && id.codePoints().noneMatch(c -> Character.getType(c) == Character.SURROGATE)) {
            return id;
        }
        throw ErrorCode.BAD_REQUEST.because("field").refusal("id", "string (1–" + LONGEST_ID + ")");
    }

    private String sender(Connection connection) {
        rateLimits.connectionCommands().spend(connection.id());
        String guest = connection.guest();
        if (guest == null) {
            throw ErrorCode.UNAUTHENTICATED.refusal();
        }
        rateLimits.guestCommands().spend(guest);
        if (connection.unanswered().get() >= limits.unansweredCommands()) {
            throw ErrorCode.RATE_LIMITED.refusal();
        }
        if (!connections.isRunning()) {
            throw ErrorCode.UNAVAILABLE.refusal();
        }
        return guest;
    }

    /** Spring finds each mapping once. It would otherwise match patterns and look up the bean for every command. */
    @Override
    public void afterPropertiesSet() {
        super.afterPropertiesSet();
        getHandlerMethods().forEach((mapping, method) -> {
            ReflectionUtils.makeAccessible(method.getMethod());
            for (String destination : mapping.getDestinationConditions().getPatterns()) {
                handlers.put(destination.substring(1), method.createWithResolvedBean());
            }
        });
    }

    private void run(CommandRequest request) {
        HandlerMethod handler = requireNonNull(handlers.getOrDefault(request.name(), handlers.get("*")));
        ReflectionUtils.invokeMethod(handler.getMethod(), handler.getBean(), request);
    }
}
