package tilerace.review;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import tilerace.game.ReviewNote;
import tilerace.room.Member;
import tilerace.room.Room;
import tilerace.room.Seat;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.live.Journal;
import tilerace.round.RivalsSee;
import tilerace.view.Visibility;

/** Each finished round's analysis, worked out once, away from the rooms' threads. */
public final class Reviews {
    private static final int CACHED_NOTES = 50_000;

    private final Journal journal;
    private final ModeCatalog catalog;
    private final Function<String, Executor> queues;
    // It holds no names, so that a rename, a kick or a deletion shows at once.
    private final AsyncCache<String, RoundAnalysis.Judged> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_NOTES)
            .weigher((String key, RoundAnalysis.Judged judged) -> judged.weight())
            .expireAfterWrite(Duration.ofHours(1))
            .buildAsync();

    /** {@code truncated} says that the round was too long to analyse to its end. */
    public record Review(String game, boolean truncated, List<Notes> boards) {}

    public record Notes(String id, String name, List<ReviewNote> notes) {}

    /** {@code queues} gives the executor for the work that an address asks for. */
    public Reviews(Journal journal, ModeCatalog catalog, Function<String, Executor> queues) {
        this.journal = journal;
        this.catalog = catalog;
        this.queues = queues;
    }

    /**
     * A player who has played to the end in a club or a challenge need not wait for the others. They get the boards that
     * they may see. It blocks while it checks who may read the round.
     */
    public CompletableFuture<Review> of(Room room, int number, @Nullable String guest, String address) {
        FinishedRound round = FinishedRound.forPlayer(journal, room, number, guest);
        boolean early = room.state()
                .runningRound()
                .filter(running -> running.number() == number)
                .isPresent();
        boolean all = !round.privateFrom(guest, room.state())
                && (!early || Visibility.of(room, guest).rivals() == RivalsSee.MOVES);
        Optional<Long> own = round.roll().heldBy(guest).map(Member::id);
        LongPredicate visible = member -> all || own.equals(Optional.of(member));
        String key =
                String.join("/", room.code(), "" + number, early ? "" + room.seq() : "", all ? "" : own.toString());
        return cache.get(
                        key,
                        (same, unused) -> CompletableFuture.supplyAsync(
                                () -> RoundAnalysis.of(round, catalog, visible), queues.apply(address)))
                .thenApplyAsync(
                        judged -> named(judged, early ? room.state().seats() : round.lastSeats(), round.roll()),
                        queues.apply(address));
    }

    private static Review named(RoundAnalysis.Judged judged, List<Seat> seats, Roll roll) {
        List<Notes> boards = seats.stream()
                .filter(seat -> seat.player() != null
                        && judged.notes().containsKey(seat.member().id()))
                .map(seat -> roll.now(seat.member()))
                .map(member -> new Notes(
                        member.guest(),
                        member.shownName(),
                        requireNonNull(judged.notes().get(member.id()))))
                .toList();
        return new Review(judged.game(), judged.truncated(), boards);
    }

    /** The guest's own finished board, move by move. */
    public CompletableFuture<BoardHistory> boardOf(Room room, int number, Member member, String address) {
        return CompletableFuture.supplyAsync(
                () -> BoardHistory.read(FinishedRound.forPlayer(journal, room, number, member.guest()), member.id()),
                queues.apply(address));
    }
}
