package tilerace.review;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tilerace.game.ReviewNote;
import tilerace.room.Room;
import tilerace.room.live.Journal;
import tilerace.room.rules.GameCatalog;
import tilerace.round.RivalsSee;
import tilerace.view.Visibility;

/** Each finished round's analysis, worked out once, away from the rooms' threads. */
public final class Reviews {

    private static final int CACHED_NOTES = 50_000;

    private final Journal journal;
    private final GameCatalog catalog;
    private final Function<String, Executor> queues;
    private final AsyncCache<String, Review> cache = Caffeine.newBuilder()
            .maximumWeight(CACHED_NOTES)
            .weigher((String key, Review review) -> 1
                    + review.boards().stream()
                            .mapToInt(board -> 1 + board.notes().size())
                            .sum())
            .expireAfterWrite(Duration.ofHours(1))
            .buildAsync();

    /** {@code truncated} says that the round was too long to analyse to its end. */
    public record Review(String game, boolean truncated, List<Notes> boards) {}

    public record Notes(String id, String name, List<ReviewNote> notes) {}

    /** {@code queues} gives the executor for the work that an address asks for. */
    public Reviews(Journal journal, GameCatalog catalog, Function<String, Executor> queues) {
        this.journal = journal;
        this.catalog = catalog;
        this.queues = queues;
    }

    /** A player who is done in a club or a challenge need not wait for its end. They get the boards that they may see. */
    public CompletableFuture<Review> of(Room room, int number, @Nullable String guest, String address) {
        boolean early = FinishedRound.finishedEarlyFor(guest, room, number);
        if (!early) {
            FinishedRound.requireOver(room, number);
        }
        boolean seesAll = !early || Visibility.of(room, guest).rivals() == RivalsSee.MOVES;
        // A round that is over changes only by a kick or a rename.
        String version = early
                ? "at " + room.seq()
                : "named " + room.state().privateState().sanctions().hashCode();
        return cache.get(
                String.join("/", room.code(), "" + number, version, seesAll ? "" : guest),
                (key, unused) -> CompletableFuture.supplyAsync(
                        () -> RoundAnalysis.of(
                                new FinishedRound(journal, room, number, guest),
                                catalog,
                                id -> seesAll || id.equals(guest)),
                        queues.apply(address)));
    }

    /** The guest's own finished board, move by move. */
    public CompletableFuture<BoardHistory> boardOf(Room room, int number, String guest, String address) {
        return CompletableFuture.supplyAsync(
                () -> BoardHistory.read(new FinishedRound(journal, room, number, guest), guest), queues.apply(address));
    }
}
