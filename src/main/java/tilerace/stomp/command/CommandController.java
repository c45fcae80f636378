package tilerace.stomp.command;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.handler.annotation.MessageMapping;
import org.springframework.stereotype.Controller;
import tilerace.chat.Chats;
import tilerace.limit.RateLimits;
import tilerace.limit.StorageQuota;
import tilerace.room.Room;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.live.RoomManager;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Command;
import tilerace.room.rules.Seating;
import tilerace.room.vote.Ballots;
import tilerace.room.vote.Voter;
import tilerace.text.ErrorCode;

/** The commands sent to {@code /app/rooms/{code}/…}. */
@Controller
final class CommandController {

    private static final List<String> EMOJI = List.of("👏", "😂", "😮", "😭", "🔥", "🎉");

    private final Map<String, Class<? extends Command>> commands;
    private final RoomManager rooms;
    private final Ballots ballots;
    private final Chats chats;
    private final RateLimits rateLimits;
    private final StorageQuota quota;
    // Reactions and votes are not stored, so only this node knows one that is sent again.
    private final Cache<String, Long> unstored = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    record React(@Nullable String emoji) {}

    CommandController(
            ModeCatalog catalog,
            RoomManager rooms,
            Ballots ballots,
            Chats chats,
            RateLimits rateLimits,
            StorageQuota quota) {
        this.commands = Command.sendable(catalog);
        this.rooms = rooms;
        this.ballots = ballots;
        this.chats = chats;
        this.rateLimits = rateLimits;
        this.quota = quota;
    }

    /** Every command that changes the room. */
    @MessageMapping("/*")
    void change(CommandRequest request) {
        Class<? extends Command> type = commands.get(request.name());
        if (type == null) {
            throw ErrorCode.BAD_REQUEST.because("command").refusal(request.name());
        }
        Command command = request.as(type);
        // A command that waits keeps only these, and not the request with all that its body held.
        String address = request.connection().address();
        String guest = request.guest();
        String id = request.id();
        Function<String, CompletableFuture<Long>> submit =
                code -> rooms.submit(code, guest, id, quota.charging(address, code, command));
        boolean triesPin = command instanceof Seating.Join join && join.pin() != null;
        enter(request, triesPin ? code -> rateLimits.pins().attempt(address, guest, () -> submit.apply(code)) : submit);
    }

    @MessageMapping("/react")
    void react(CommandRequest request) {
        String emoji = request.as(React.class).emoji();
        if (emoji == null || !EMOJI.contains(emoji)) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal("emoji", String.join(", ", EMOJI));
        }
        rateLimits.reactions().spend(request.guest());
        runUnstored(request, room -> rooms.react(room.code(), emoji, true));
    }

    @MessageMapping("/vote")
    void vote(CommandRequest request) {
        Audience.Vote vote = request.as(Audience.Vote.class);
        var voter = new Voter(request.guest(), request.connection().address());
        runUnstored(request, room -> {
            if (Chats.playsIn(room)) {
                chats.take(room, voter, vote, command -> quota.charging(voter.address(), room.code(), command));
            } else {
                ballots.cast(room, voter, vote);
            }
        });
    }

    private void runUnstored(CommandRequest request, Consumer<Room> action) {
        enter(
                request,
                code -> rooms.lastKnown(code)
                        .thenApply(room -> unstored.get(code + request.guest() + request.id(), first -> {
                            action.accept(room);
                            return room.seq();
                        })));
    }

    private void enter(CommandRequest request, Function<String, CompletableFuture<Long>> action) {
        String address = request.connection().address();
        CommandRequest.answer(
                request.connection(),
                request.id(),
                rateLimits
                        .unanswered()
                        .run(address, () -> rateLimits.roomCodes().enter(address, request.room(), action)));
    }
}
