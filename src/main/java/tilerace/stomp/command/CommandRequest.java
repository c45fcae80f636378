package tilerace.stomp.command;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tilerace.stomp.Connection;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.text.Refusals;

/** One command from one guest, which gets exactly one reply. */
record CommandRequest(
        Connection connection, String guest, String room, String name, String id, Map<String, @Nullable Object> body) {
    private record Accepted(String id, boolean ok, long seq) {}

    private record Refused(@Nullable String id, boolean ok, ErrorCode code, String message) {}

    static void refuse(Connection connection, @Nullable String id, Refusal refusal) {
        connection.reply(new Refused(id, false, refusal.code(), refusal.message(connection.language())));
    }

    static void answer(Connection connection, String id, CompletableFuture<Long> outcome) {
        connection.unanswered().incrementAndGet();
        outcome.whenComplete((seq, failure) -> {
            if (failure == null) {
                connection.reply(new Accepted(id, true, seq));
            } else {
                refuse(connection, id, Refusals.behind(failure));
            }
            connection.unanswered().decrementAndGet();
        });
    }

    /** Reads the body into a record, or refuses it and names the field that is wrong. */
    <T> T as(Class<T> type) {
        return CommandBodies.read(body, type);
    }
}
