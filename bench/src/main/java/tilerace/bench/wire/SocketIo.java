package tilerace.bench.wire;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Socket.IO 5 packets inside Engine.IO 4 ones, on the WebSocket transport. */
final class SocketIo implements Protocol {
    private static final String PING = "2";
    private static final String PONG = "3";
    private static final String CONNECT = "40";
    private static final String EVENT = "42";
    private static final String ACK = "43";
    private static final String BATCH = EVENT + "[\"batch\",[";

    @Override
    public String path() {
        return "/socket.io/?EIO=4&transport=websocket";
    }

    @Override
    public String greeting(String room, @Nullable String token) {
        return CONNECT + "{\"code\":\"" + room + "\"}";
    }

    @Override
    public String command(String room, String name, long id, String json) {
        return EVENT + id + "[\"" + name + "\"," + json + "]";
    }

    @Override
    public void read(String message, Consumer<String> bodies, Consumer<String> answers) {
        if (message.startsWith(BATCH)) {
            // The relay's events have no object within them.
            for (int start = BATCH.length(), end; (end = message.indexOf('}', start)) >= 0; start = end + 2) {
                bodies.accept(message.substring(start, end + 1));
            }
        } else if (message.startsWith(EVENT) || message.startsWith(ACK)) {
            bodies.accept(message.substring(message.indexOf('{'), message.length() - 1));
        } else if (message.equals(PING)) {
            answers.accept(PONG);
        }
    }
}
