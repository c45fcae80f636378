package tilerace.room.vote;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import tilerace.game.AcceptedMove;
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
    private static final Comparator<Votes.Vote> LATER = Comparator.comparingLong(Votes.Vote::order)
            .thenComparing(vote -> vote.move().move());

    private final Turn turn;
    private final Map<String, Votes.Vote> byVoter = new HashMap<>();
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
    synchronized Votes cast(Voter voter, AcceptedMove move, long now, long voteMillis) {
        if (closed) {
            throw ErrorCode.STALE.because("ballot").refusal();
        }
        if (byVoter.size() >= MOST_VOTERS && !byVoter.containsKey(voter.id())) {
            throw ErrorCode.RATE_LIMITED.because("voters").refusal(MOST_VOTERS);
        }
        Votes.Vote earlier = byVoter.get(voter.id());
        // Saying the same again must not cost the move its place in a tie.
        Votes.Vote vote = earlier != null && earlier.move().move().equals(move.move())
                ? earlier
                : new Votes.Vote(voter, move, Math.max(now * ORDERS_PER_MILLI, latestOrder + 1));
        merge(new Votes(turn.round(), turn.version(), voteMillis, List.of(vote)), now);
        return votes(List.of(vote), now);
    }

    synchronized void merge(Votes heard, long now) {
        dueAt = Math.min(dueAt, Math.min(now, pausedAt) + heard.millisLeft());
        for (Votes.Vote vote : heard.votes()) {
            byVoter.merge(vote.voter().id(), vote, BinaryOperator.maxBy(LATER));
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
        return byVoter.isEmpty();
    }

    synchronized Votes all(long now) {
        return votes(List.copyOf(byVoter.values()), now);
    }

    private Votes votes(List<Votes.Vote> some, long now) {
        return new Votes(turn.round(), turn.version(), dueAt - Math.min(now, pausedAt), some);
    }

    synchronized Tally tally(long closesAt) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        Map<String, String> spellings = new HashMap<>();
        for (Count count : Count.leaders(byVoter.values(), LEADERS)) {
            AcceptedMove move = count.first().move();
            counts.put(move.move(), count.votes());
            if (move.spelling() != null) {
                spellings.put(move.move(), move.spelling());
            }
        }
        return new Tally(turn.round(), turn.version(), counts, spellings, byVoter.size(), closesAt);
    }
}
