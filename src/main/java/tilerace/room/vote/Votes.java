package tilerace.room.vote;

import java.util.List;
import tilerace.game.AcceptedMove;

/**
 * Some of one ballot's votes, as nodes tell each other of them. Hearing them twice, or out of order, does no harm.
 *
 * @param version that of the audience's board, which with the round's number names the ballot
 * @param millisLeft of {@code voteSeconds}; a span, so that it means the same on a node whose clock differs
 */
public record Votes(int round, int version, long millisLeft, List<Vote> votes) {

    /** {@code order} is higher for a later vote. */
    public record Vote(Voter voter, AcceptedMove move, long order) {}
}
