package tilerace.stomp.topic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tilerace.room.live.Headcount;
import tilerace.stomp.MonotonicClock;

/** Merges and limits one room's news (presence and reactions, which are not stored), so a crowd can't flood itself. */
final class NewsThrottle {
    private static final long HEADCOUNT_MILLIS = 1000;
    private static final long BIG_ROOM_REACTION_MILLIS = 500;

    private final Paced<List<String>> online = new Paced<>();
    private final Paced<Integer> watching = new Paced<>();
    private Map<String, Integer> reactions = new LinkedHashMap<>();
    private long reactedAt = MonotonicClock.now() - BIG_ROOM_REACTION_MILLIS;

    record Online(String type, List<String> online) {}

    private record Watching(String type, int watching) {}

    private record Reaction(String type, Map<String, Integer> counts) {}

    /** A value that subscribers are told of at most once a second. */
    private static final class Paced<T> {
        // What every subscriber believes, if they agree.
        private @Nullable T known;
        private long toldAt = MonotonicClock.now() - HEADCOUNT_MILLIS;

        void shownToOne(T value, boolean alone) {
            known = alone || value.equals(known) ? value : null;
        }

        boolean due(T value) {
            boolean due = !value.equals(known) && MonotonicClock.now() - toldAt > HEADCOUNT_MILLIS;
            if (due) {
                known = value;
                toldAt = MonotonicClock.now();
            }
            return due;
        }
    }

    /** A new subscriber has learnt the headcount from its snapshot. */
    synchronized void shown(Headcount count, boolean alone) {
        online.shownToOne(count.online(), alone);
        watching.shownToOne(count.watching(), alone);
    }

    synchronized void react(String emoji) {
        reactions.merge(emoji, 1, Integer::sum);
    }

    synchronized List<Record> due(Headcount count, boolean big) {
        List<Record> news = new ArrayList<>();
        if (online.due(count.online())) {
            news.add(new Online("presence", count.online()));
        }
        if (watching.due(count.watching())) {
            news.add(new Watching("watching", count.watching()));
        }
        if (!reactions.isEmpty() && (!big || MonotonicClock.now() - reactedAt >= BIG_ROOM_REACTION_MILLIS)) {
            news.add(new Reaction("reaction", reactions));
            reactions = new LinkedHashMap<>();
            reactedAt = MonotonicClock.now();
        }
        return news;
    }

    /** Whether something has to wait for a later look. */
    synchronized boolean heldBack(Headcount count) {
        return !reactions.isEmpty()
                || !count.online().equals(online.known)
                || !Objects.equals(count.watching(), watching.known);
    }
}
