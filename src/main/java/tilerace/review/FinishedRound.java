package tilerace.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Reason;
import tilerace.room.Room;
import tilerace.room.Sanctions;
import tilerace.room.Seat;
import tilerace.room.format.RoomFormat;
import tilerace.room.live.Journal;
import tilerace.round.EventType;
import tilerace.round.Round;

/** The stretch of the journal that holds a round which is over for its reader. Nothing of a later round can be read through it. */
final class FinishedRound {
    private static final int EVENTS_PER_PAGE = 500;
    // Bridge tries are unlimited, and the work done for one round must not be.
    private static final int MOST_PAGES = 20;

    private final Journal journal;
    private final String code;
    private final int number;
    private final Sanctions sanctions;
    private final long first;
    private final long last;

    /** {@code next} is where the following page starts, if there is one. */
    record Page(List<Change> changes, @Nullable Long next) {}

    /** The change that ended the round, as it was stored, and whether the host freed the seats before the next. */
    record Ending(Change change, boolean cleared) {}

    FinishedRound(Journal journal, Room room, int number) {
        this(journal, room, number, null);
    }

    /** For {@code reader}, a round in which people play when they like is finished once their own board is. */
    FinishedRound(Journal journal, Room room, int number, @Nullable String reader) {
        if (!finishedEarlyFor(reader, room, number)) {
            requireOver(room, number);
        }
        this.journal = journal;
        this.code = room.code();
        this.number = number;
        this.sanctions = room.state().privateState().sanctions();
        this.first = journal.startOf(code, number).orElseThrow(() -> Reason.NO_SUCH_ROUND.refusal());
        this.last = Math.min(room.position(), journal.startOf(code, number + 1).orElse(Long.MAX_VALUE));
    }

    static boolean finishedEarlyFor(@Nullable String reader, Room room, int number) {
        Round round = room.state().round();
        return reader != null
                && round != null
                && round.number() == number
                && !round.over()
                && RoomFormat.of(round.settings()).asynchronous()
                && room.state()
                        .seat(reader)
                        .map(Seat::player)
                        .filter(player -> !player.open())
                        .isPresent();
    }

    static void requireOver(Room room, int number) {
        Round latest = room.state().round();
        if (latest == null || number < 1 || number > latest.number()) {
            throw Reason.NO_SUCH_ROUND.refusal();
        }
        if (number == latest.number() && !latest.over()) {
            throw Reason.ROUND_RUNNING.refusal();
        }
    }

    /** The first page, which begins with the round's start, or the page after another's {@code next}. */
    Page page(@Nullable Long after) {
        if (after != null && (after < first || after >= last)) {
            throw Reason.BAD_REQUEST_FIELD.refusal("after", "next");
        }
        List<Change> changes = new ArrayList<>();
        long position = after == null ? first - 1 : after;
        // One read, which the journal bounds in bytes.
        List<Commit> commits = commitsAfter(position, (int) Math.min(EVENTS_PER_PAGE, last - position));
        for (Commit commit : commits) {
            if (!changes.isEmpty() && changes.size() + commit.changes().size() > EVENTS_PER_PAGE) {
                break;
            }
            for (Change change : ownChanges(commit)) {
                changes.add(change);
                if (change.cause().endsRound()) {
                    return new Page(changes, null);
                }
            }
            position = commit.position();
        }
        return new Page(changes, position < last ? position : null);
    }

    /**
     * Reads back from the next round's start, so the moves are not read at all. Empty for a club's day that a wrong
     * clock opened, and that gave way to the right one without ending.
     */
    Optional<Ending> ending() {
        boolean cleared = false;
        for (long position = last; position >= first; position--) {
            for (Change change : commitsAfter(position - 1, 1).get(0).changes()) {
                cleared |= change.cause().type() == EventType.CLEARED;
                if (change.cause().endsRound() && requireNonNull(change.round()).number() == number) {
                    return Optional.of(new Ending(change, cleared));
                }
            }
        }
        return Optional.empty();
    }

    /** Hands over the changes in order, from the round's start, and says whether that was all of them. */
    boolean read(Consumer<Change> reader) {
        Long next = null;
        int pages = 0;
        do {
            Page page = page(next);
            page.changes().forEach(reader);
            next = page.next();
        } while (next != null && ++pages < MOST_PAGES);
        return next == null;
    }

    /** The room may expire while it is being read. */
    private List<Commit> commitsAfter(long position, int limit) {
        List<Commit> commits = journal.after(code, position, limit);
        if (commits.isEmpty()) {
            throw Reason.NO_SUCH_ROOM.refusal();
        }
        return commits;
    }

    /** One commit may end a round and start the next. */
    private List<Change> ownChanges(Commit commit) {
        Stream<Change> changes = commit.changes().stream();
        return (commit.position() == first
                        ? changes.dropWhile(change -> !change.cause().startsRound())
                        : changes)
                .takeWhile(change -> !change.cause().startsRound()
                        || requireNonNull(change.round()).number() == number)
                .map(sanctions::applyTo)
                .toList();
    }
}
