package tilerace.cluster;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import tilerace.chat.Chats;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.live.Headcount;
import tilerace.room.live.Presence;
import tilerace.room.live.RoomListener;
import tilerace.room.live.RoomManager;
import tilerace.room.vote.Ballots;
import tilerace.room.vote.Votes;

/** Tells the other nodes what happens here, and this node what happens there. */
public final class Cluster implements RoomListener, Ballots.Listener, RedisBus.Receiver, AutoCloseable {
    private static final int SECONDS_BETWEEN_REPORTS = 2;

    private final ClusterMessage blank = ClusterMessage.from(UUID.randomUUID().toString());
    private final RoomManager rooms;
    private final Presence presence;
    private final Ballots ballots;
    private final Chats chats;
    private final RemotePresence remotePresence;
    private final RedisBus bus;
    private final Map<String, Room> toReport = new ConcurrentHashMap<>();
    private final Map<String, Headcount> reported = new ConcurrentHashMap<>();
    private long secondsConnected;

    public Cluster(String redisUrl, RoomManager rooms, Presence presence, Ballots ballots, Chats chats) {
        this.chats = chats;
        this.ballots = ballots;
        this.rooms = rooms;
        this.presence = presence;
        this.remotePresence = new RemotePresence(presence);
        this.bus = new RedisBus(RedisUrl.parse(redisUrl), this);
        presence.setComplete(false);
        rooms.listen(this);
        ballots.listen(this);
        chats.listen((code, guessers) -> bus.publish(code, blank.withGuessers(guessers)::encoded));
    }

    /** Call once a second. Blocks. */
    public void checkConnection() {
        secondsConnected = bus.check() ? secondsConnected + 1 : 0;
        boolean complete = secondsConnected > SECONDS_BETWEEN_REPORTS;
        if (presence.setComplete(complete)) {
            rooms.loaded().forEach(room -> rooms.presenceChanged(room.code()));
        }
        if (complete) {
            remotePresence.age().forEach(rooms::presenceChanged);
        }
        if (secondsConnected % SECONDS_BETWEEN_REPORTS == 1) {
            rooms.loaded().stream()
                    .filter(room -> presence.anyoneHere(room.code()))
                    .forEach(this::repeat);
        }
    }

    /** Call several times a second: a crowd's coming and going is sent as one figure. */
    public void reportHeadcounts() {
        for (String code : List.copyOf(toReport.keySet())) {
            Headcount count = presence.here(requireNonNull(toReport.remove(code)));
            Headcount last = count.equals(Headcount.NOBODY) ? reported.remove(code) : reported.put(code, count);
            if (!count.equals(Objects.requireNonNullElse(last, Headcount.NOBODY))) {
                bus.publish(code, blank.withHeadcount(count)::encoded);
            }
        }
    }

    private void repeat(Room room) {
        bus.publish(room.code(), blank.withHeadcount(presence.here(room))::encoded);
    }

    @Override
    public void loaded(Room room) {
        bus.listen(room.code());
    }

    @Override
    public void unloaded(String code) {
        bus.ignore(code);
        remotePresence.forget(code);
    }

    @Override
    public void committed(String code, Commit commit) {
        bus.publish(code, blank.withCommit(commit)::encoded);
    }

    @Override
    public void changed(Room before, Change change, Room after) {
        if (change.cause().movesPeople()) {
            presenceChanged(after);
        }
    }

    @Override
    public void presenceChanged(Room room) {
        toReport.put(room.code(), room);
    }

    @Override
    public void reacted(String code, String emoji, boolean here) {
        if (here) {
            bus.publish(code, blank.withEmoji(emoji)::encoded);
        }
    }

    @Override
    public void cast(String code, Votes votes) {
        bus.publish(code, blank.withVotes(votes)::encoded);
    }

    @Override
    public void listening(String code) {
        ballots.all(code).ifPresent(votes -> cast(code, votes));
        bus.publish(code, blank.withHello(true)::encoded);
        rooms.catchUp(code);
    }

    @Override
    public void received(String code, String text) {
        ClusterMessage.decoded(text)
                .filter(message -> !blank.node().equals(message.node()))
                .ifPresent(message -> take(code, message));
    }

    private void take(String code, ClusterMessage message) {
        if (message.commit() != null) {
            rooms.follow(code, message.commit());
        }
        if (message.headcount() != null && remotePresence.heard(code, message.node(), message.headcount())) {
            rooms.presenceChanged(code);
        }
        if (message.emoji() != null) {
            rooms.react(code, message.emoji(), false);
        }
        if (message.votes() != null) {
            ballots.merge(code, message.votes());
        }
        chats.merge(code, message.guessers());
        if (message.hello()) {
            ballots.all(code).ifPresent(votes -> cast(code, votes));
            Headcount ours = reported.get(code);
            if (ours != null) {
                bus.publish(code, blank.withHeadcount(ours)::encoded);
            }
        }
    }

    @Override
    public void close() {
        bus.close();
    }
}
