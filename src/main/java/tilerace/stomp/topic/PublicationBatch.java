package tilerace.stomp.topic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.stomp.Frames;
import tilerace.stomp.Subscription;

/** A topic's latest publications, turned into frames for whichever of them a subscriber has not had yet. */
final class PublicationBatch {
    private final long first;
    private final List<Entry> entries;
    private final Map<Audience, List<byte[]>> shared = new HashMap<>();

    /**
     * A publication, and the seats and other guests who may see it otherwise than a spectator does. It needs no lock, as a topic's passes never overlap.
     */
    static final class Entry {
        private final Publication publication;
        private final Set<String> seated;
        private final List<String> others;
        private Frames.@Nullable Head lastHead;
        private List<byte[]> lastBodies = List.of();
        private List<byte[]> lastFrames = List.of();

        Entry(Publication publication, Set<String> seated, List<String> others) {
            this.publication = publication;
            this.seated = seated;
            this.others = others;
        }

        /** Most players get the very bodies that the one before them got, and so can have the same frames. */
        @SuppressWarnings("ReferenceEquality")
        private List<byte[]> framesFor(Frames.Head head, @Nullable String guest) {
            List<byte[]> bodies = publication.bodiesFor(guest);
            if (bodies != lastBodies || !head.equals(lastHead)) {
                lastFrames = Lists.map(bodies, body -> Frames.message(head, body));
                lastBodies = bodies;
                lastHead = head;
            }
            return lastFrames;
        }
    }

    /** Spectators who can be sent the very same bytes. */
    private record Audience(@Nullable String viewer, Frames.Head head, long from, boolean coalescing) {}

    PublicationBatch(long first, List<Entry> entries) {
        this.first = first;
        this.entries = entries;
    }

    /** The number of the publication after its last. */
    long end() {
        return first + entries.size();
    }

    List<byte[]> framesFor(Subscription subscriber) {
        return frames(subscriber, subscriber.guest());
    }

    /** The same frames, made once for all the spectators who are equally far. */
    List<byte[]> sharedFramesFor(Subscription subscriber) {
        String guest = subscriber.guest();
        if (guest != null && mayHaveOwnView(guest)) {
            return framesFor(subscriber);
        }
        String viewer = guest == null ? null : Publication.ANY_GUEST;
        return shared.computeIfAbsent(
                new Audience(
                        viewer,
                        subscriber.head(),
                        subscriber.nextPublication(),
                        subscriber.connection().outbox().coalescing()),
                audience ->
                        audience.coalescing() ? Frames.packed(frames(subscriber, viewer)) : frames(subscriber, viewer));
    }

    private boolean mayHaveOwnView(String guest) {
        for (Entry entry : entries) {
            if (entry.seated.contains(guest) || entry.others.contains(guest)) {
                return true;
            }
        }
        return false;
    }

    private List<byte[]> frames(Subscription subscriber, @Nullable String guest) {
        List<byte[]> frames = new ArrayList<>(entries.size());
        // A pass that failed half way leaves some subscribers behind the log. They see a gap, not a stuck topic.
        for (long number = Math.max(first, subscriber.nextPublication()); number < end(); number++) {
            for (byte[] frame : entries.get((int) (number - first)).framesFor(subscriber.head(), guest)) {
                frames.add(frame);
            }
        }
        return frames;
    }
}
