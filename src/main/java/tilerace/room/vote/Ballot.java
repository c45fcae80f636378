package tilerace.room.vote;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import tilerace.room.Member;
import tilerace.room.Room;
import tilerace.room.Seat;
import tilerace.round.Clocks;
import tilerace.round.Round;
import tilerace.text.ErrorCode;

/** The votes for one move of the audience. Every node holds them all, so each finds the same winner. */
final class Ballot {
    static final int MOST_VOTERS = 100_000;

    private static final int LEADERS = 5;
    private static final int ORDERS_PER_MILLI = 1000;
    private static final Comparator<Votes.Vote> LATER =
            Comparator.comparingLong(Votes.Vote::order).thenComparing(Votes.Vote::move);

    private final Turn turn;
    private final Map<String, Votes.Vote> byGuest = new HashMap<>();
    private long latestOrder;
    private long dueAt = Clocks.NEVER;
    private long pausedAt = Clocks.NEVER;
    private boolean closed;

    /** Which move is voted on. */
    record Turn(int round, int version) {
        /** The audience's board as it stands, if it has one. */
        static Optional<Turn> of(Room room) {
            Round round = room.state().round();
            return round == null
                    ? Optional.empty()
                    : room.state()
                            .seat(Member.AUDIENCE)
                            .map(Seat::player)
                            .map(player -> new Turn(round.number(), player.version()));
        }

        boolean after(Turn other) {
            return round == other.round ? version > other.version : round > other.round;
        }
    }

    /** A move's votes, and when the last of them came. */
    private record Support(int votes, long reached) {
        static final Comparator<Support> BEST_FIRST =
                Comparator.comparingInt((Support support) -> -support.votes).thenComparingLong(Support::reached);

        Support and(Support other) {
            return new Support(votes + other.votes, Math.max(reached, other.reached));
        }
    }

    Ballot(Turn turn) {
        this.turn = turn;
    }

    Turn turn() {
        return turn;
    }

    /** Whether it has votes for the very move that the audience has to make in this room. */
    boolean decides(Room room) {
        return !empty() && Turn.of(room).equals(Optional.of(turn));
    }

    /** A room that is merely behind the node that sent the votes will catch up. */
    boolean outdatedIn(Room room) {
        Round round = room.state().round();
        return round != null
                && (round.number() > turn.round()
                        || Turn.of(room).filter(now -> now.after(turn)).isPresent());
    }

    /** Takes a vote on this node, and gives what the others must hear. The first starts the clock. */
    synchronized Votes cast(String guest, String move, long now, long voteMillis) {
        if (closed) {
            throw ErrorCode.STALE.because("ballot").refusal();
        }
        if (byGuest.size() >= MOST_VOTERS && !byGuest.containsKey(guest)) {
            throw ErrorCode.RATE_LIMITED.because("voters").refusal(MOST_VOTERS);
        }
        Votes.Vote earlier = byGuest.get(guest);
        // Saying the same again must not cost the move its place in a tie.
        Votes.Vote vote = earlier != null && earlier.move().equals(move)
                ? earlier
                : new Votes.Vote(guest, move, Math.max(now * ORDERS_PER_MILLI, latestOrder + 1));
        merge(new Votes(turn.round(), turn.version(), voteMillis, List.of(vote)), now);
        return votes(List.of(vote), now);
    }

    synchronized void merge(Votes heard, long now) {
        dueAt = Math.min(dueAt, Math.min(now, pausedAt) + heard.millisLeft());
        for (Votes.Vote vote : heard.votes()) {
            byGuest.merge(vote.guest(), vote, BinaryOperator.maxBy(LATER));
            latestOrder = Math.max(latestOrder, vote.order());
        }
    }

    /** Stops the clock, or lets it go on with the time that it had left. */
    synchronized void setPaused(boolean paused, long now) {
        if (paused) {
            pausedAt = Math.min(pausedAt, now);
        } else if (pausedAt != Clocks.NEVER) {
            dueAt += now - pausedAt;
            pausedAt = Clocks.NEVER;
        }
    }

    /** When {@code voteSeconds} are up. */
    synchronized long dueAt() {
        return dueAt;
    }

    synchronized void setClosed(boolean timeIsUp) {
        closed = timeIsUp;
    }

    synchronized boolean empty() {
        return byGuest.isEmpty();
    }

    synchronized Votes all(long now) {
        return votes(List.copyOf(byGuest.values()), now);
    }

    private Votes votes(List<Votes.Vote> some, long now) {
        return new Votes(turn.round(), turn.version(), dueAt - Math.min(now, pausedAt), some);
    }

    String leader() {
        return tally(Clocks.NEVER).counts().keySet().iterator().next();
    }

    /** Of two moves with as many votes, the one that got there first leads. */
    synchronized Tally tally(long closesAt) {
        Map<String, Support> byMove = new HashMap<>();
        byGuest.values().forEach(vote -> byMove.merge(vote.move(), new Support(1, vote.order()), Support::and));
        Map<String, Integer> counts = new LinkedHashMap<>();
        byMove.entrySet().stream()
                .sorted(Map.Entry.<String, Support>comparingByValue(Support.BEST_FIRST)
                        .thenComparing(Map.Entry::getKey))
                .limit(LEADERS)
                .forEach(entry -> counts.put(entry.getKey(), entry.getValue().votes()));
        return new Tally(turn.round(), turn.version(), counts, byGuest.size(), closesAt);
    }
}
