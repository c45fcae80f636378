package tilerace.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.live.Journal;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.text.ErrorCode;

/** The stretch of the journal that holds a round which is over for its reader. Nothing of a later round can be read through it. */
final class FinishedRound {
    private static final int EVENTS_PER_PAGE = 500;
    // Tries can be unlimited, and the work done for one round must not be.
    private static final int MOST_PAGES = 20;

    private final Journal journal;
    private final String code;
    private final int number;
    private final Roll roll;
    private final long first;
    private final long last;

    /** {@code next} is where the following page starts, if there is one. */
    record Page(List<Change> changes, @Nullable Long next) {}

    FinishedRound(Journal journal, Room room, int number, Roll roll) {
        this.journal = journal;
        this.code = room.code();
        this.number = number;
        this.roll = roll;
        this.first = journal.startOf(code, number).orElseThrow(() -> ErrorCode.NO_SUCH_ROUND.refusal());
        this.last = Math.min(room.position(), journal.startOf(code, number + 1).orElse(Long.MAX_VALUE));
    }

    /** @throws Refusal unless the round is over, and the reader may open it */
    static FinishedRound forViewer(Journal journal, Room room, int number, @Nullable String reader) {
        requireOver(room, number);
        var classes = new ClassHistory(journal, room);
        if (classes.isCurrent(number) || room.state().owner().equals(reader)) {
            return new FinishedRound(journal, room, number, classes.rollOf(number));
        }
        if (reader != null && !classes.inLaterClass(reader, number)) {
            var round = new FinishedRound(journal, room, number, classes.rollOf(number));
            if (round.lastSeats().stream()
                    .anyMatch(seat -> seat.player() != null
                            && round.roll.now(seat.member()).guest().equals(reader))) {
                return round;
            }
        }
        throw ErrorCode.NOT_YOUR_ROUND.refusal();
    }

    /** The same, but a round in which people play whenever they like is over for one who has played it to the end. */
    static FinishedRound forPlayer(Journal journal, Room room, int number, @Nullable String reader) {
        RoomState state = room.state();
        boolean early = reader != null
                && state.runningRound()
                        .filter(round -> round.number() == number && round.asynchronous())
                        .isPresent()
                && state.seat(reader)
                        .map(Seat::player)
                        .filter(Player::playedToTheEnd)
                        .isPresent();
        return early
                ? new FinishedRound(journal, room, number, new ClassHistory(journal, room).rollOf(number))
                : forViewer(journal, room, number, reader);
    }

    /** Whether the reader may have only their own board. A room that has become private closes its earlier rounds too. */
    boolean privateFrom(@Nullable String reader, RoomState state) {
        return !state.owner().equals(reader)
                && (state.seatsArePrivate() || started().seatsArePrivate());
    }

    Roll roll() {
        return roll;
    }

    private static void requireOver(Room room, int number) {
        Round latest = room.state().round();
        if (latest == null || number < 1 || number > latest.number()) {
            throw ErrorCode.NO_SUCH_ROUND.refusal();
        }
        if (number == latest.number() && !latest.over()) {
            throw ErrorCode.ROUND_RUNNING.refusal();
        }
    }

    /** The round as it opened. */
    Round started() {
        return requireNonNull(
                ownChanges(commitsAfter(first - 1, 1).get(0)).get(0).round());
    }

    /** The first page, which begins with the round's start, or the page after another's {@code next}. */
    Page page(@Nullable Long after) {
        if (after != null && (after < first || after >= last)) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal("after", "next");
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
    Optional<Change> ending() {
        for (long position = last; position >= first; position--) {
            for (Change change : commitsAfter(position - 1, 1).get(0).changes()) {
                if (change.cause().endsRound() && requireNonNull(change.round()).number() == number) {
                    return Optional.of(change);
                }
            }
        }
        return Optional.empty();
    }

    /** The seats as the round left them. */
    List<Seat> lastSeats() {
        return ending().map(Change::seats).orElseGet(() -> {
            Map<Long, Seat> seats = new LinkedHashMap<>();
            read(change ->
                    change.seats().forEach(seat -> seats.put(seat.member().id(), seat)));
            return List.copyOf(seats.values());
        });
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
            throw ErrorCode.NO_SUCH_ROOM.refusal();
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
                .map(roll::applyTo)
                .toList();
    }
}
