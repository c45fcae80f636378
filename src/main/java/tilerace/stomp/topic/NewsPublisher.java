package tilerace.stomp.topic;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.room.Room;
import tilerace.room.live.Headcount;
import tilerace.room.live.Presence;
import tilerace.room.live.RoomListener;
import tilerace.room.vote.Ballots;
import tilerace.view.Json;
import tilerace.view.Visibility;

/** Notes which rooms have news, which is not stored, and publishes what is due. */
final class NewsPublisher implements RoomListener, Ballots.Listener {
    private final Set<String> withNews = ConcurrentHashMap.newKeySet();
    private final Function<String, @Nullable Channel> channels;
    private final Presence presence;
    private final Ballots ballots;
    private final Json json;

    NewsPublisher(Function<String, @Nullable Channel> channels, Presence presence, Ballots ballots, Json json) {
        this.channels = channels;
        this.presence = presence;
        this.ballots = ballots;
        this.json = json;
    }

    @Override
    public void presenceChanged(Room room) {
        withNews.add(room.code());
    }

    @Override
    public void reacted(String code, String emoji, boolean here) {
        Channel channel = channels.apply(code);
        if (channel != null) {
            channel.news().react(emoji);
            withNews.add(code);
        }
    }

    @Override
    public void tallyChanged(String code) {
        withNews.add(code);
    }

    /** Somebody has arrived, sat down or stood up, and may not know the tally. */
    void peopleMoved(String code) {
        Channel channel = channels.apply(code);
        if (channel != null) {
            channel.votes().repeat();
            withNews.add(code);
        }
    }

    void publish() {
        for (String code : List.copyOf(withNews)) {
            withNews.remove(code);
            Channel channel = channels.apply(code);
            if (channel != null) {
                publish(code, channel);
            }
        }
    }

    private void publish(String code, Channel channel) {
        Room room = requireNonNull(channel.room().get());
        Headcount count = presence.everywhere(room);
        List<Record> due = channel.news().due(count, channel.topic().big());
        if (!due.isEmpty() && room.state().seatsArePrivate()) {
            channel.topic()
                    .publish(
                            guest -> Lists.map(due, news -> json.encode(seenBy(Visibility.of(room, guest), news))),
                            room.state().seats(),
                            List.of(room.state().owner()));
        } else if (!due.isEmpty()) {
            List<byte[]> bodies = Lists.map(due, json::encode);
            channel.topic().publish(guest -> bodies, List.of());
        }
        boolean tallyTold = ballots.tally(room)
                .map(tally -> channel.votes().publish(tally, room.state(), channel.topic(), json))
                .orElse(true);
        if (!tallyTold || channel.news().heldBack(count)) {
            withNews.add(code);
        }
    }

    private static Record seenBy(Visibility visibility, Record news) {
        return news instanceof NewsThrottle.Online presence
                ? new NewsThrottle.Online(presence.type(), visibility.online(presence.online()))
                : news;
    }
}
