package tilerace.stomp.topic;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.stereotype.Component;
import tilerace.limit.RateLimits;
import tilerace.limit.RoomCodeLimiter;
import tilerace.limit.RoomShare;
import tilerace.room.Change;
import tilerace.room.Room;
import tilerace.room.live.Headcount;
import tilerace.room.live.Presence;
import tilerace.room.live.RoomListener;
import tilerace.room.live.RoomManager;
import tilerace.room.live.RoomServices;
import tilerace.room.vote.Ballots;
import tilerace.stomp.Connection;
import tilerace.stomp.Subscription;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.text.Refusals;
import tilerace.time.ServiceClock;
import tilerace.view.Broadcast;
import tilerace.view.Json;
import tilerace.view.Snapshot;
import tilerace.view.Visibility;

/** Joins subscribers to rooms: a snapshot first, then every event and the passing news. */
@Component
public final class Topics implements RoomListener {
    private static final Logger LOG = LoggerFactory.getLogger(Topics.class);

    private final Map<String, Channel> channels = new ConcurrentHashMap<>();

    private final RoomManager rooms;
    private final Presence presence;
    private final NewsPublisher news;
    private final RoomCodeLimiter roomCodes;
    private final RoomShare roomShare;
    private final Json json;
    private final ServiceClock clock;
    private final ScheduledExecutorService fanOut;
    private final Executor arrivals;

    private record Closed(String type, ErrorCode reason, String message) {}

    Topics(
            RoomManager rooms,
            RoomServices services,
            Ballots ballots,
            RateLimits rateLimits,
            Json json,
            @Qualifier("fanOut") ScheduledExecutorService fanOut,
            @Qualifier("arrivals") Executor arrivals) {
        this.rooms = rooms;
        this.presence = services.presence();
        this.clock = services.clock();
        this.roomCodes = rateLimits.roomCodes();
        this.json = json;
        this.fanOut = fanOut;
        this.arrivals = arrivals;
        this.roomShare = rateLimits.roomShare();
        rooms.listen(this);
        this.news = new NewsPublisher(channels::get, presence, ballots, json);
        rooms.listen(news);
        ballots.listen(news);
    }

    public void subscribe(Subscription subscription) {
        String code = subscription.room();
        if (code == null) {
            return;
        }
        try {
            roomShare.hold(subscription.connection().address(), code);
        } catch (Refusal refusal) {
            // It holds nothing, so the socket's close must find nothing to undo.
            subscription.cancel();
            throw refusal;
        }
        // Counted first, so that the snapshot includes its own reader, and a club opens its day for them.
        presence.arrive(code, subscription.visitor());
        CompletableFuture.completedFuture(subscription.connection().address())
                .thenCompose(address -> roomCodes.enter(
                        address, code, found -> rooms.readAsVisit(found, room -> admit(subscription, room))))
                .whenComplete((admitted, failure) -> {
                    if (failure == null) {
                        rooms.presenceChanged(code);
                    } else {
                        refuse(subscription, Refusals.behind(failure));
                    }
                });
    }

    private boolean admit(Subscription subscription, Room room) {
        if (subscription.cancelled()) {
            return false;
        }
        subscription.awaitSnapshot();
        Channel channel = requireNonNull(channels.compute(room.code(), (code, known) -> {
            Channel joined = known == null
                    ? new Channel(new Topic(fanOut), new NewsThrottle(), new VoteNews(), new AtomicReference<>(room))
                    : known;
            joined.topic().add(subscription);
            return joined;
        }));
        if (channel.topic().big()) {
            arrivals.execute(() -> sendSnapshot(subscription, room, channel));
        } else {
            sendSnapshot(subscription, room, channel);
        }
        // The socket may have closed meanwhile, and found nothing to remove.
        if (subscription.cancelled() || subscription.connection().closing()) {
            unsubscribe(subscription);
        }
        return true;
    }

    private void sendSnapshot(Subscription subscription, Room room, Channel channel) {
        if (subscription.cancelled()) {
            return;
        }
        try {
            Snapshot snapshot = snapshot(room, Visibility.of(room, subscription.guest()));
            subscription.begin(json.encode(snapshot));
            channel.news()
                    .shown(
                            new Headcount(snapshot.online(), snapshot.watching()),
                            channel.topic().subscribers().size() == 1);
            news.peopleMoved(room.code());
        } catch (RuntimeException failure) {
            LOG.error("A snapshot of room {} failed", room.code(), failure);
            refuse(subscription, Refusals.behind(failure));
        }
    }

    private void refuse(Subscription subscription, Refusal refusal) {
        Connection connection = subscription.connection();
        unsubscribe(subscription);
        if (refusal.code() == ErrorCode.NO_SUCH_ROOM) {
            connection.subscriptions().values().remove(subscription);
            subscription.send(
                    json.encode(new Closed("closed", refusal.code(), refusal.message(connection.language()))));
        } else {
            // The room may well exist, and a closed socket makes a client try again.
            connection.fail(refusal, connection.language(), null);
        }
    }

    public void unsubscribe(Subscription subscription) {
        String code = subscription.room();
        if (code == null) {
            return;
        }
        boolean first = subscription.cancel();
        channels.computeIfPresent(code, (key, channel) -> channel.topic().remove(subscription) ? channel : null);
        if (first) {
            roomShare.release(subscription.connection().address(), code);
            presence.depart(code, subscription.visitor());
            rooms.presenceChanged(code);
        }
    }

    @Override
    public void changed(Room before, Change change, Room after) {
        Channel channel = channels.get(after.code());
        if (channel != null) {
            channel.room().set(after);
            Broadcast broadcast = new Broadcast(before, change, after, json::encode);
            channel.topic()
                    .publish(
                            guest -> broadcast.messagesFor(guest, this::snapshot),
                            after.state().seats(),
                            broadcast.unseatedWithOwnView());
            if (change.cause().movesPeople()) {
                news.peopleMoved(after.code());
            }
        }
    }

    /** A room with somebody in it leaves memory only when it has been deleted. */
    @Override
    public void unloaded(String code) {
        Channel channel = channels.get(code);
        if (channel != null) {
            channel.topic()
                    .subscribers()
                    .forEach(subscription -> refuse(subscription, ErrorCode.NO_SUCH_ROOM.refusal()));
        }
    }

    /** Call several times a second. */
    public void publishNews() {
        news.publish();
    }

    private Snapshot snapshot(Room room, Visibility visibility) {
        return Snapshot.of(
                room,
                visibility,
                presence.everywhere(room),
                clock.now().on(room.timeline()).millis());
    }
}
