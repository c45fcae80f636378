package tilerace.chat;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tilerace.game.chat.ChatGuess;
import tilerace.room.live.RoomManager;
import tilerace.room.rules.Command;
import tilerace.text.ErrorCode;
import tilerace.text.Refusals;

/**
 * Plays each room's guesses a second apart. A few wait their turn, so that a small chat loses none. The rest are dropped,
 * so that the board never lags behind a large one.
 */
final class GuessQueues {

    private static final String SENDER = "chat";
    private static final int MOST_WAITING = 3;
    private static final long RETRY_MILLIS = 250;

    private final RoomManager rooms;
    private final ScheduledExecutorService timers;
    // By room, and then by move. A room is here for as long as a guess is being played or a timer is set.
    private final Map<String, Map<String, Command>> waiting = new HashMap<>();

    GuessQueues(RoomManager rooms, ScheduledExecutorService timers) {
        this.rooms = rooms;
        this.timers = timers;
    }

    /** Completes once the guess is stored if it is its turn at once, and otherwise now. */
    CompletableFuture<?> offer(String code, String move, Command guess) {
        synchronized (this) {
            boolean busy = waiting.containsKey(code);
            Map<String, Command> queue = waiting.computeIfAbsent(code, key -> new LinkedHashMap<>());
            if (queue.size() < MOST_WAITING) {
                queue.putIfAbsent(move, guess);
            }
            if (busy) {
                return completedFuture(null);
            }
        }
        return playNext(code);
    }

    CompletableFuture<Long> playNow(String code, Command command) {
        return rooms.submitWithoutVisit(code, SENDER, UUID.randomUUID().toString(), command);
    }

    private CompletableFuture<?> playNext(String code) {
        Map.Entry<String, Command> next = first(code);
        if (next == null) {
            return completedFuture(null);
        }
        return playNow(code, next.getValue()).handle((seq, failure) -> {
            // Another node has just played one.
            boolean early = failure != null && Refusals.behind(failure).code() == ErrorCode.TOO_EARLY;
            if (!early) {
                remove(code, next.getKey());
            }
            long wait = failure == null ? ChatGuess.MILLIS_APART : early ? RETRY_MILLIS : 0;
            if (!timers.isShutdown()) {
                timers.schedule(
                        () -> {
                            playNext(code);
                        },
                        wait,
                        TimeUnit.MILLISECONDS);
            }
            return failure == null;
        });
    }

    /** With none left, the room's next guess is played at once. */
    private synchronized Map.@Nullable Entry<String, Command> first(String code) {
        waiting.remove(code, Map.of());
        return waiting.getOrDefault(code, Map.of()).entrySet().stream()
                .findFirst()
                .map(Map.Entry::copyOf)
                .orElse(null);
    }

    private synchronized void remove(String code, String move) {
        waiting.getOrDefault(code, new HashMap<>()).remove(move);
    }
}
