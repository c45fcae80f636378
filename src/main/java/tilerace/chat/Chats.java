package tilerace.chat;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Game;
import tilerace.game.chat.ChatAccess;
import tilerace.game.chat.ChatGuess;
import tilerace.game.chat.ChatWord;
import tilerace.game.chat.Chatter;
import tilerace.room.Room;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomServices;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Command;
import tilerace.room.rules.Draft;
import tilerace.room.rules.Rounds;
import tilerace.room.vote.Ballots;
import tilerace.room.vote.Voter;
import tilerace.round.Round;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.text.Refusals;

/**
 * Takes every room's chat. A message is checked against the last known room, so only a guess that is played takes a
 * commit or a place in the room's queue.
 */
public final class Chats {

    // As many as the board can play while they wait. Anyone can be many guests, but few have many addresses.
    private static final int GUESSES_OF_ONE_ADDRESS = 10;

    private final RoomServices services;
    private final Ballots ballots;
    private final Cooldowns cooldowns;
    private final GuessQueues queues;
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();

    /** It must not block. */
    @FunctionalInterface
    public interface Listener {
        /** These have just had their guess on this node. */
        void guessed(String code, List<String> guessers);
    }

    public Chats(RoomManager rooms, RoomServices services, Ballots ballots) {
        this.services = services;
        this.ballots = ballots;
        this.cooldowns = new Cooldowns(services.clock());
        this.queues = new GuessQueues(rooms, services.timers());
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    /** Takes those who have had their guess on another node. */
    public void merge(String code, List<String> guessers) {
        guessers.forEach(who -> cooldowns.start(code, who));
    }

    /** Whether the room's latest round is on the chat's board. */
    public static boolean playsIn(Room room) {
        Round round = room.state().round();
        return round != null && round.puzzle() instanceof ChatWord;
    }

    /**
     * Completes with how many of the messages counted, once any guess that is played at once has been stored.
     *
     * @param paid wraps each command in its sender's quota
     */
    public CompletableFuture<Integer> take(Room room, List<ChatMessage> messages, UnaryOperator<Command> paid) {
        Round round = room.state().round();
        if (round == null || messages.isEmpty()) {
            return completedFuture(0);
        }
        if (round.over() && playsIn(room)) {
            // A chat that talks is watching, even if no page is open.
            Draft draft = draft(room);
            Rounds.startIfDue(draft);
            return draft.changed()
                    ? queues.playNow(room.code(), paid.apply((later, sender) -> Rounds.startIfDue(later)))
                            .thenApply(seq -> 0)
                    : completedFuture(0);
        }
        return playsIn(room)
                ? guess(room, messages, paid)
                : completedFuture(new ChatVotes(ballots, room, draft(room)).cast(messages));
    }

    /**
     * Takes a guess from a watcher on the page.
     *
     * @throws Refusal if it does not count
     */
    public void take(Room room, Voter watcher, Audience.Vote vote, UnaryOperator<Command> paid) {
        Chatter by = Chatter.watching(watcher.id(), room.state().settings());
        if (room.state().hasKicked(watcher.id()) || ChatAccess.of(room.state()).bans(by)) {
            throw ErrorCode.NOT_AUDIENCE.refusal();
        }
        ChatGuess guess = ChatGuess.of(draft(room), game(room), by, vote.move(), vote.round());
        if (board(room).hasPlayed(guess.move())) {
            throw ErrorCode.BAD_MOVE.because("played").refusal();
        }
        String code = room.code();
        if (cooldowns.has(code, by.user())) {
            throw ErrorCode.RATE_LIMITED.because("guess").refusal(Cooldowns.LENGTH.toSeconds());
        }
        String share = IntStream.range(0, GUESSES_OF_ONE_ADDRESS)
                .mapToObj(number -> number + "@" + watcher.address())
                .filter(one -> cooldowns.start(code, one))
                .findFirst()
                .orElseThrow(() -> ErrorCode.RATE_LIMITED.because("guesses").refusal());
        cooldowns.start(code, by.user());
        listeners.forEach(listener -> listener.guessed(code, List.of(by.user(), share)));
        play(room, guess, paid);
    }

    private CompletableFuture<Integer> guess(Room room, List<ChatMessage> messages, UnaryOperator<Command> paid) {
        Draft draft = draft(room);
        List<String> guessers = new ArrayList<>();
        List<CompletableFuture<?>> plays = new ArrayList<>();
        for (ChatMessage message : messages) {
            message.move(room.state())
                    .filter(move -> !cooldowns.has(room.code(), message.user()))
                    .flatMap(move -> message.author(room.state()).flatMap(by -> accepted(draft, room, by, move)))
                    .filter(guess -> cooldowns.start(room.code(), message.user()))
                    .ifPresent(guess -> {
                        guessers.add(message.user());
                        plays.add(play(room, guess, paid));
                    });
        }
        if (!guessers.isEmpty()) {
            listeners.forEach(listener -> listener.guessed(room.code(), guessers));
        }
        return CompletableFuture.allOf(plays.toArray(CompletableFuture[]::new)).thenApply(all -> guessers.size());
    }

    private CompletableFuture<?> play(Room room, ChatGuess guess, UnaryOperator<Command> paid) {
        if (board(room).isSolvedBy(guess.move())) {
            return queues.playNow(room.code(), paid.apply(guess)).handle(Chats::unlessBeaten);
        }
        return board(room).hasPlayed(guess.move())
                ? completedFuture(null)
                : queues.offer(room.code(), guess.move().move(), paid.apply(guess));
    }

    /** A right answer that comes second is no failure, but one that could not be stored is. */
    private static boolean unlessBeaten(@Nullable Long seq, @Nullable Throwable failure) {
        if (failure != null && Refusals.behind(failure).code() == ErrorCode.UNAVAILABLE) {
            throw Refusals.behind(failure);
        }
        return seq != null;
    }

    private Optional<ChatGuess> accepted(Draft draft, Room room, Chatter by, String move) {
        try {
            return Optional.of(ChatGuess.of(draft, game(room), by, move, null));
        } catch (Refusal noMove) {
            return Optional.empty();
        }
    }

    private static ChatWord board(Room room) {
        return (ChatWord) requireNonNull(room.state().round()).puzzle();
    }

    private Game game(Room room) {
        return services.context()
                .catalog()
                .mode(requireNonNull(room.state().round()).settings())
                .game();
    }

    private Draft draft(Room room) {
        return Draft.open(
                services.context(),
                room,
                services.clock().now(),
                services.presence().of(room.code()));
    }
}
