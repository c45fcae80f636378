package tilerace.room.vote;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The votes for one move.
 *
 * @param weight what they count for, in thousandths of a vote, so that every node adds them up alike
 * @param first the earliest of them
 * @param reached the order of the latest
 */
record Count(long weight, Votes.Vote first, long reached) {

    private static final long WHOLE_VOTE = 1000;
    private static final int VOTES_OF_ONE_ADDRESS = 100;
    private static final int FEWEST_VOTES_OF_ONE_ADDRESS = 2;

    /** Of two moves with as many votes, the one that got there first leads. */
    private static final Comparator<Count> BEST_FIRST = Comparator.comparingLong((Count count) -> -count.weight)
            .thenComparingLong(Count::reached)
            .thenComparing(count -> count.first.move().move());

    /**
     * The leading moves. The more addresses vote, the fewer votes each has, and its voters share those. So a class
     * counts in full among itself, and one person with many tabs can't outvote a crowd.
     */
    static List<Count> leaders(Collection<Votes.Vote> votes, int most) {
        Map<String, Integer> votersAt = new HashMap<>();
        votes.forEach(vote -> votersAt.merge(vote.voter().address(), 1, Integer::sum));
        long perAddress = votersAt.size() <= 1
                ? votes.size()
                : Math.max(FEWEST_VOTES_OF_ONE_ADDRESS, VOTES_OF_ONE_ADDRESS / (votersAt.size() - 1));
        Map<String, Count> byMove = new HashMap<>();
        for (Votes.Vote vote : votes) {
            long share =
                    WHOLE_VOTE * perAddress / votersAt.getOrDefault(vote.voter().address(), 1);
            byMove.merge(vote.move().move(), new Count(Math.min(WHOLE_VOTE, share), vote, vote.order()), Count::and);
        }
        return byMove.values().stream().sorted(BEST_FIRST).limit(most).toList();
    }

    /** A move that anybody voted for shows at least one vote. */
    int votes() {
        return (int) Math.max(1, (weight + WHOLE_VOTE / 2) / WHOLE_VOTE);
    }

    private Count and(Count other) {
        return new Count(
                weight + other.weight,
                first.order() <= other.first.order() ? first : other.first,
                Math.max(reached, other.reached));
    }
}
