package tilerace.stomp.command;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.messaging.handler.annotation.MessageMapping;
import org.springframework.stereotype.Controller;
import tilerace.limit.RateLimits;
import tilerace.limit.StorageQuota;
import tilerace.room.Reason;
import tilerace.room.Room;
import tilerace.room.live.Ballots;
import tilerace.room.live.RoomManager;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Claiming;
import tilerace.room.rules.Command;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Moderation;
import tilerace.room.rules.Pausing;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tilerace.room.rules.Teams;
import tilerace.room.rules.Words;

/** The commands sent to {@code /app/rooms/{code}/…}. */
@Controller
final class CommandController {

    private static final List<String> EMOJI = List.of("👏", "😂", "😮", "😭", "🔥", "🎉");

    private final RoomManager rooms;
    private final Ballots ballots;
    private final RateLimits rateLimits;
    private final StorageQuota quota;
    // Reactions and votes are not stored, so only this node knows one that is sent again.
    private final Cache<String, Long> unstored = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    record React(@Nullable String emoji) {}

    CommandController(RoomManager rooms, Ballots ballots, RateLimits rateLimits, StorageQuota quota) {
        this.rooms = rooms;
        this.ballots = ballots;
        this.rateLimits = rateLimits;
        this.quota = quota;
    }

    @MessageMapping("/join")
    void join(CommandRequest request) {
        submit(request, request.as(Seating.Join.class));
    }

    @MessageMapping("/leave")
    void leave(CommandRequest request) {
        submit(request, request.as(Seating.Leave.class));
    }

    @MessageMapping("/kick")
    void kick(CommandRequest request) {
        submit(request, request.as(Moderation.Kick.class));
    }

    @MessageMapping("/remove")
    void remove(CommandRequest request) {
        submit(request, request.as(Seating.Remove.class));
    }

    @MessageMapping("/claim")
    void claim(CommandRequest request) {
        submit(request, request.as(Claiming.Claim.class));
    }

    @MessageMapping("/grant")
    void grant(CommandRequest request) {
        submit(request, request.as(Claiming.Grant.class));
    }

    @MessageMapping("/addBot")
    void addBot(CommandRequest request) {
        submit(request, request.as(Seating.AddBot.class));
    }

    @MessageMapping("/addAudience")
    void addAudience(CommandRequest request) {
        submit(request, request.as(Audience.Add.class));
    }

    @MessageMapping("/configure")
    void configure(CommandRequest request) {
        submit(request, request.as(Hosting.Configure.class));
    }

    @MessageMapping("/rename")
    void rename(CommandRequest request) {
        submit(request, request.as(Moderation.Rename.class));
    }

    @MessageMapping("/unkick")
    void unkick(CommandRequest request) {
        submit(request, request.as(Moderation.Unkick.class));
    }

    @MessageMapping("/clearSeats")
    void clearSeats(CommandRequest request) {
        submit(request, request.as(Seating.Clear.class));
    }

    @MessageMapping("/assign")
    void assign(CommandRequest request) {
        submit(request, request.as(Teams.Assign.class));
    }

    @MessageMapping("/shuffleTeams")
    void shuffleTeams(CommandRequest request) {
        submit(request, request.as(Teams.Shuffle.class));
    }

    @MessageMapping("/pause")
    void pause(CommandRequest request) {
        submit(request, request.as(Pausing.Pause.class));
    }

    @MessageMapping("/resume")
    void resume(CommandRequest request) {
        submit(request, request.as(Pausing.Resume.class));
    }

    @MessageMapping("/handOver")
    void handOver(CommandRequest request) {
        submit(request, request.as(Hosting.HandOver.class));
    }

    @MessageMapping("/setWord")
    void setWord(CommandRequest request) {
        submit(request, request.as(Words.SetWord.class));
    }

    @MessageMapping("/renewInvitation")
    void renewInvitation(CommandRequest request) {
        submit(request, request.as(Hosting.RenewInvitation.class));
    }

    @MessageMapping("/start")
    void start(CommandRequest request) {
        submit(request, request.as(Rounds.Start.class));
    }

    @MessageMapping("/move")
    void move(CommandRequest request) {
        submit(request, request.as(Rounds.Move.class));
    }

    @MessageMapping("/resign")
    void resign(CommandRequest request) {
        submit(request, request.as(Rounds.Resign.class));
    }

    @MessageMapping("/end")
    void end(CommandRequest request) {
        submit(request, request.as(Rounds.End.class));
    }

    @MessageMapping("/react")
    void react(CommandRequest request) {
        String emoji = request.as(React.class).emoji();
        if (emoji == null || !EMOJI.contains(emoji)) {
            throw Reason.BAD_REQUEST_FIELD.refusal("emoji", String.join(", ", EMOJI));
        }
        rateLimits.reactions().spend(request.guest());
        runUnstored(request, room -> rooms.react(room.code(), emoji, true));
    }

    @MessageMapping("/vote")
    void vote(CommandRequest request) {
        Audience.Vote vote = request.as(Audience.Vote.class);
        runUnstored(request, room -> ballots.cast(room, request.guest(), vote));
    }

    private void submit(CommandRequest request, Command command) {
        // A command that waits keeps only these, and not the request with all that its body held.
        String address = request.connection().address();
        String guest = request.guest();
        String id = request.id();
        enter(request, code -> rooms.submit(code, guest, id, quota.charging(address, code, command)));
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
