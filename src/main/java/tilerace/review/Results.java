package tilerace.review;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.room.Member;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.live.Journal;
import tilerace.round.Round;

/** The results of a room's finished rounds, read one round at a time. Blocks on the database. */
public record Results(Journal journal) {
    private static final int ROUNDS_PER_PAGE = 20;

    /** {@code next} asks for the earlier rounds, if there are any. */
    public record Page(
            List<RoundResult> rounds,
            @Nullable Integer next,
            @Nullable RoundResult running) {}

    public Page page(Room room, @Nullable Integer before) {
        return page(room, before, ROUNDS_PER_PAGE);
    }

    /** The latest rounds before that number, the latest first. There is one at least, and a page at most. */
    public Page page(Room room, @Nullable Integer before, int limit) {
        int latest = before == null ? finished(room) : Math.min(finished(room), Math.max(1, before) - 1);
        int earliest = Math.max(1, latest - Math.max(1, Math.min(limit, ROUNDS_PER_PAGE)) + 1);
        IntStream numbers = IntStream.iterate(latest, number -> number >= earliest, number -> number - 1);
        return new Page(
                of(room, numbers).toList(),
                earliest > 1 ? earliest : null,
                before == null ? running(room).orElse(null) : null);
    }

    /** Every finished round, the first first, and homework that is still open. Each is read only when it is asked for. */
    public Iterator<RoundResult> all(Room room) {
        return Stream.concat(
                        of(room, IntStream.rangeClosed(1, finished(room))),
                        running(room).filter(open -> room.state().seatsArePrivate()).stream())
                .iterator();
    }

    /**
     * The running round with its secret, where the owner may see that: in homework, or while they only watch a class
     * that plays their material. A day's puzzle is played in other rooms too, and a set one is its setter's secret.
     */
    public Optional<RoundResult> running(Room room) {
        RoomState state = room.state();
        boolean teaches =
                state.hasOwnersMaterial() && state.occupied(state.owner()).isEmpty();
        return state.runningRound()
                .filter(round -> teaches || round.seatsArePrivate())
                .filter(round ->
                        round.puzzle().daily() == null && (round.setter() == null || round.wasSetBy(state.owner())))
                .map(round -> RoundResult.of(state, new ClassHistory(journal, room).rollOf(round.number())));
    }

    /** The member whom the results of that round's class, or else of the present one, know by that id. */
    public Optional<Member> member(Room room, @Nullable Integer round, String id) {
        return round == null
                ? room.state().member(id)
                : new ClassHistory(journal, room).rollOf(Math.max(1, round)).heldBy(id);
    }

    private Stream<RoundResult> of(Room room, IntStream numbers) {
        var classes = new ClassHistory(journal, room);
        return numbers.mapToObj(number -> {
                    Roll roll = classes.rollOf(number);
                    return new FinishedRound(journal, room, number, roll)
                            .ending()
                            .map(ending -> RoundResult.of(ending, roll, classes.endedAfter(number)));
                })
                .flatMap(Optional::stream);
    }

    private static int finished(Room room) {
        Round round = room.state().round();
        return round == null ? 0 : round.number() - (round.over() ? 0 : 1);
    }
}
