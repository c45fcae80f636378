package tilerace.bot;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tilerace.text.Refusal;

/** How a bot's move reaches its room. */
@FunctionalInterface
public interface MoveSender {
    /** Completes with the refusal, if the move was not played. */
    CompletableFuture<Optional<Refusal>> move(String code, String bot, String move, int round, int version);
}
