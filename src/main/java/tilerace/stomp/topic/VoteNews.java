package tilerace.stomp.topic;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilerace.room.RoomState;
import tilerace.room.vote.Tally;
import tilerace.stomp.MonotonicClock;
import tilerace.view.Json;
import tilerace.view.Visibility;

/** One room's tally, told at most twice a second, to each viewer with as much as they may see. */
final class VoteNews {
    private static final long INTERVAL_MILLIS = 500;

    // What every subscriber has been told, if they all have.
    private @Nullable Tally told;
    private long toldAt = MonotonicClock.now() - INTERVAL_MILLIS;

    /** {@code covered} has the leaders' counts, for a viewer who may not see their moves. */
    private record Message(
            String type,
            Map<String, Integer> counts,
            @Nullable Map<String, String> spellings,
            @Nullable List<Integer> covered,
            int total,
            long closesAt,
            int round,
            int version) {

        static Message of(Tally tally, boolean covered) {
            return new Message(
                    "votes",
                    covered ? Map.of() : tally.counts(),
                    covered || tally.spellings().isEmpty() ? null : tally.spellings(),
                    covered ? List.copyOf(tally.counts().values()) : null,
                    tally.total(),
                    tally.closesAt(),
                    tally.round(),
                    tally.version());
        }
    }

    /** A snapshot has no tally, so a newcomer needs it told again. */
    synchronized void repeat() {
        told = null;
    }

    /** Publishes the tally if it is news. Says false if it has to wait for a later look. */
    synchronized boolean publish(Tally tally, RoomState state, Topic topic, Json json) {
        // Maps are equal in any order, and the order says who wins a tie.
        if (told != null && tally.equals(told) && tally.leader().equals(told.leader())) {
            return true;
        }
        if (MonotonicClock.now() - toldAt < INTERVAL_MILLIS) {
            return false;
        }
        told = tally;
        toldAt = MonotonicClock.now();
        List<byte[]> open = List.of(json.encode(Message.of(tally, false)));
        List<byte[]> covered = List.of(json.encode(Message.of(tally, true)));
        topic.publish(guest -> Visibility.seesVotes(state, guest) ? open : covered, state.seats());
        return true;
    }
}
