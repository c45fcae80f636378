package tilerace.stomp.topic;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tilerace.game.Lists;
import tilerace.room.Seat;
import tilerace.stomp.Subscription;

/**
 * One room's subscribers on this node. Publications are delivered in passes, each giving a subscriber all that is pending in
 * one write. A small room's pass runs at once; a big room's runs on another thread, and gathers publications while it waits.
 */
final class Topic {
    private static final Logger LOG = LoggerFactory.getLogger(Topic.class);
    private static final int LARGEST_SMALL_ROOM = 32;
    // A rest between a big room's passes leaves time for the small rooms, and makes each write carry more.
    private static final long REST_MICROS_PER_SUBSCRIBER = 4;
    private static final long LEAST_REST_MICROS = 5000;
    // A long pass goes back to the players after this many writes for each of them, which bounds what that costs.
    private static final int WRITES_PER_PLAYER = 40;

    private final ScheduledExecutorService fanOut;
    private final List<Subscription> subscribers = new CopyOnWriteArrayList<>();
    private final List<PublicationBatch.Entry> log = new ArrayList<>();
    private final AtomicLong published = new AtomicLong();
    private volatile Set<String> seated = Set.of();
    private boolean passing;

    Topic(ScheduledExecutorService fanOut) {
        this.fanOut = fanOut;
    }

    /** Call in the room's own order, so that the snapshot and the next event can't cross. */
    synchronized void add(Subscription subscription) {
        subscription.goOnFrom(published.get());
        subscribers.add(subscription);
    }

    /** Says whether anyone is left. */
    boolean remove(Subscription subscription) {
        subscribers.remove(subscription);
        return !subscribers.isEmpty();
    }

    List<Subscription> subscribers() {
        return subscribers;
    }

    boolean big() {
        return subscribers.size() > LARGEST_SMALL_ROOM;
    }

    void publish(Publication publication, List<Seat> seats) {
        publish(publication, seats, List.of());
    }

    void publish(Publication publication, List<Seat> seats, List<String> others) {
        synchronized (this) {
            if (!seats.isEmpty() && !areSeated(seats)) {
                seated = new LinkedHashSet<>(Lists.map(seats, Seat::guest));
            }
            log.add(new PublicationBatch.Entry(publication, seats.isEmpty() ? Set.of() : seated, others));
            published.incrementAndGet();

            if (passing) {
                return;
            }
            passing = true;
        }
        if (big()) {
            passLater(0);
        } else {
            pass();
        }
    }

    private boolean areSeated(List<Seat> seats) {
        Iterator<String> ids = seated.iterator();
        for (Seat seat : seats) {
            if (!ids.hasNext() || !ids.next().equals(seat.guest())) {
                return false;
            }
        }
        return !ids.hasNext();
    }

    private void passLater(long micros) {
        if (!fanOut.isShutdown()) {
            fanOut.schedule(this::pass, micros, TimeUnit.MICROSECONDS);
        }
    }

    /** A publication that comes during a pass goes at once to those not yet reached, so nobody waits for two passes. */
    private void pass() {
        PublicationBatch batch = latest();
        long reachesAll = batch.end();
        boolean big = big();
        List<Subscription> players = big ? players() : List.of();
        int stride = Math.max(1, players.size() * WRITES_PER_PLAYER);
        int reached = 0;
        try {
            for (Subscription subscriber : subscribers) {
                batch = batch.end() == published.get() ? batch : latest();
                if (reached++ % stride == 0) {
                    for (Subscription player : players) {
                        deliver(batch, player, big);
                    }
                }
                deliver(batch, subscriber, big);
            }
        } finally {
            if (stillPassing(reachesAll, big)) {
                passLater(Math.max(big ? LEAST_REST_MICROS : 0, subscribers.size() * REST_MICROS_PER_SUBSCRIBER));
            }
        }
    }

    /** They race against each other, so they must not wait for the whole crowd to be served. */
    private List<Subscription> players() {

        return subscribers.stream()
                .filter(subscriber -> {
                    String guest = subscriber.guest();
                    return guest != null && seated.contains(guest);
                })
                .toList();
    }

    private static void deliver(PublicationBatch batch, Subscription subscriber, boolean big) {
        if (subscriber.nextPublication() >= batch.end()) {
            return;
        }
        try {
            subscriber.deliver(big ? batch.sharedFramesFor(subscriber) : batch.framesFor(subscriber));
        } catch (RuntimeException failure) {
            LOG.error(
                    "A subscriber of room {} could not be served, and is dropped so that it resumes",
                    subscriber.room(),
                    failure);
            subscriber.connection().outbox().drop();
        }
        subscriber.goOnFrom(batch.end());
    }

    private synchronized PublicationBatch latest() {
        return new PublicationBatch(published.get() - log.size(), List.copyOf(log));
    }

    /** Forgets the publications that everyone has had. A big room that had any rests before it takes more. */
    private synchronized boolean stillPassing(long reachedAll, boolean big) {
        List<PublicationBatch.Entry> done = log.subList(0, (int) (log.size() - (published.get() - reachedAll)));
        passing = (big && !done.isEmpty()) || reachedAll < published.get();
        done.clear();
        return passing;
    }
}
