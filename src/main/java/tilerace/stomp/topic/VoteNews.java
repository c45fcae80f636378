package tilerace.stomp.topic;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilerace.room.RoomState;
import tilerace.room.vote.Tally;
import tilerace.stomp.MonotonicClock;
import tilerace.view.Json;

/** One room's tally, told at most twice a second, and only to those who have no seat. */
final class VoteNews {
    private static final long INTERVAL_MILLIS = 500;

    // What every subscriber has been told, if they all have.
    private @Nullable Tally told;
    private long toldAt = MonotonicClock.now() - INTERVAL_MILLIS;

    private record Message(
            String type, Map<String, Integer> counts, int total, long closesAt, int round, int version) {}

    /** A snapshot has no tally, so a newcomer needs it told again. */
    synchronized void repeat() {
        told = null;
    }

    /** Publishes the tally if it is news. Says false if it has to wait for a later look. */
    synchronized boolean publish(Tally tally, RoomState state, Topic topic, Json json) {
        if (told != null && tally.equals(told) && leader(tally).equals(leader(told))) {
            return true;
        }
        if (MonotonicClock.now() - toldAt < INTERVAL_MILLIS) {
            return false;
        }
        told = tally;
        toldAt = MonotonicClock.now();
        List<byte[]> body = List.of(json.encode(
                new Message("votes", tally.counts(), tally.total(), tally.closesAt(), tally.round(), tally.version())));
        topic.publish(guest -> guest != null && state.occupied(guest).isPresent() ? List.of() : body, state.seats());
        return true;
    }

    /** Maps are equal in any order, and the order says who wins a tie. */
    private static String leader(Tally tally) {
        return tally.counts().keySet().iterator().next();
    }
}
