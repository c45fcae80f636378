package tilerace.room.vote;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.room.Change;
import tilerace.room.Member;
import tilerace.room.Room;
import tilerace.room.live.RoomListener;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomServices;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Draft;
import tilerace.room.rules.Rounds;
import tilerace.round.Clocks;
import tilerace.round.Round;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;
import tilerace.text.Refusals;
import tilerace.time.ServiceClock;

/**
 * Each room's open ballot. A vote is checked against the last known room and counted in memory, so it takes no commit
 * and no place in the room's queue. Only the winning move goes that way.
 */
public final class Ballots implements RoomListener {
    // The winning move must be stored before the turn, or the round, runs out.
    private static final long MARGIN_MILLIS = 500;
    // How long a cluster's last votes are given to reach the other nodes.
    private static final long IN_FLIGHT_MILLIS = 150;
    private static final long CHECK_MILLIS = 100;
    private static final long RETRY_MILLIS = 500;
    private static final Set<ErrorCode> WORTH_A_RETRY =
            Set.of(ErrorCode.UNAVAILABLE, ErrorCode.TOO_EARLY, ErrorCode.PAUSED);

    private final RoomManager rooms;
    private final RoomServices services;
    private final Map<String, Ballot> open = new ConcurrentHashMap<>();
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();

    /** It must not block. */
    public interface Listener {
        /** A vote was cast on this node. */
        default void cast(String code, Votes votes) {}

        /** The room's tally may be another now. */
        default void tallyChanged(String code) {}
    }

    public Ballots(RoomManager rooms, RoomServices services) {
        this.rooms = rooms;
        this.services = services;
        rooms.listen(this);
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    /**
     * Counts a guest's vote, in place of their earlier one.
     *
     * @throws Refusal if it does not count
     */
    public void cast(Room room, Voter voter, Audience.Vote vote) {
        ServiceClock clock = services.clock();
        Draft draft = Draft.open(
                services.context(), room, clock.now(), services.presence().of(room.code()));

        AcceptedMove move = vote.accept(draft, voter.id());
        long voteMillis = requireNonNull(room.state().round()).settings().get(RoundSettings.VOTE_SECONDS) * 1000L;
        Votes votes = ballotFor(room.code(), Ballot.Turn.of(room).orElseThrow())
                .orElseThrow(() -> ErrorCode.STALE.because("ballot").refusal())
                .cast(voter, move, now(), voteMillis);
        listeners.forEach(listener -> listener.cast(room.code(), votes));
        tallyChanged(room.code());
    }

    /** Takes votes from another node, which may be a move ahead of this one. */
    public void merge(String code, Votes votes) {
        ballotFor(code, new Ballot.Turn(votes.round(), votes.version()))
                .ifPresent(ballot -> ballot.merge(votes, now()));
        tallyChanged(code);
    }

    /** For a node that has missed some. */
    public Optional<Votes> all(String code) {
        return Optional.ofNullable(open.get(code))
                .filter(ballot -> !ballot.empty())
                .map(ballot -> ballot.all(now()));
    }

    /** The tally of the move that the audience has to make in this room now, once somebody has voted. */
    public Optional<Tally> tally(Room room) {
        return Optional.ofNullable(open.get(room.code()))
                .filter(ballot -> ballot.decides(room))
                .map(ballot -> ballot.tally(closesAt(room, ballot) + stepped(room)));
    }

    @Override
    public void changed(Room before, Change change, Room after) {
        Ballot ballot = open.get(after.code());
        if (ballot != null && change.round() != null) {
            ballot.setPaused(paused(after), now());
            tallyChanged(after.code());
        }
    }

    @Override
    public void unloaded(String code) {
        open.remove(code);
    }

    /** Empty if a later move is being voted on already. */
    private Optional<Ballot> ballotFor(String code, Ballot.Turn turn) {
        Ballot fresh = new Ballot(turn);
        Ballot ballot = open.merge(code, fresh, (known, next) -> turn.after(known.turn()) ? next : known);
        if (fresh.equals(ballot)) {
            checkIn(0, code, fresh);
        }
        return Optional.of(ballot).filter(found -> found.turn().equals(turn));
    }

    private void checkIn(long millis, String code, Ballot ballot) {
        if (!services.timers().isShutdown()) {
            services.timers()
                    .schedule(
                            () -> {
                                if (ballot.equals(open.get(code))) {
                                    rooms.lastKnown(code).whenComplete((room, failure) -> {
                                        if (failure == null) {
                                            check(room, ballot);
                                        } else {
                                            retryOrClose(code, ballot, failure);
                                        }
                                    });
                                }
                            },
                            millis,
                            TimeUnit.MILLISECONDS);
        }
    }

    /** Many things move a ballot's deadline or end its turn, so it is looked at often instead of being told of each. */
    private void check(Room room, Ballot ballot) {
        if (ballot.outdatedIn(room)) {
            open.remove(room.code(), ballot);
            return;
        }
        ballot.setPaused(paused(room), now());
        long left = ballot.decides(room) && !paused(room) ? closesAt(room, ballot) - now() : CHECK_MILLIS;
        ballot.setClosed(left <= 0);
        long wait = left <= 0 && services.journal().shared() ? left + IN_FLIGHT_MILLIS : left;
        if (wait > 0) {
            checkIn(Math.min(wait, CHECK_MILLIS), room.code(), ballot);
        } else {
            play(room.code(), ballot);
        }
    }

    /** Every node plays the winner. They give the move the same id, so it counts once. */
    private void play(String code, Ballot ballot) {
        Ballot.Turn turn = ballot.turn();
        Rounds.Move move = new Rounds.Move(ballot.tally(Clocks.NEVER).leader(), turn.round(), turn.version());
        rooms.submitWithoutVisit(code, Member.AUDIENCE, turn.round() + "." + turn.version(), move)
                .whenComplete((seq, failure) -> retryOrClose(code, ballot, failure));
    }

    private void retryOrClose(String code, Ballot ballot, @Nullable Throwable failure) {
        if (failure != null && WORTH_A_RETRY.contains(Refusals.behind(failure).code())) {
            checkIn(RETRY_MILLIS, code, ballot);
        } else {
            open.remove(code, ballot);
        }
    }

    private long closesAt(Room room, Ballot ballot) {
        long deadline = requireNonNull(room.state().round()).clocks().nextDeadline();
        return deadline == Clocks.NEVER
                ? ballot.dueAt()
                : Math.min(ballot.dueAt(), deadline - stepped(room) - MARGIN_MILLIS);
    }

    /** How far the room's times are ahead of the steady time. */
    private static long stepped(Room room) {
        return room.timeline().stepped();
    }

    private static boolean paused(Room room) {
        Round round = room.state().round();
        return round != null && round.pausedAt() != null;
    }

    private void tallyChanged(String code) {
        listeners.forEach(listener -> listener.tallyChanged(code));
    }

    /** Ballots run on the steady time, which setting the clock does not move. */
    private long now() {
        return services.clock().now().steady();
    }
}
