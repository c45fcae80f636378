package tilerace.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.room.Change;
import tilerace.room.Part;
import tilerace.room.Room;
import tilerace.round.Round;

/** One change on its way to everyone, encoded once for each audience. For one thread at a time. */
public final class Broadcast {
    private final Room before;
    private final Change change;
    private final Room after;
    private final @Nullable Counts counts;
    private final Function<Object, byte[]> encoder;
    private final Function<@Nullable String, Visibility> visibilities;
    private final Map<Visibility, List<byte[]>> encoded = new HashMap<>(4);
    private final Map<Visibility, byte[]> forEverybody = new HashMap<>();

    public Broadcast(Room before, Change change, Room after, Function<Object, byte[]> encoder) {
        this.before = before;
        this.change = change.cause().startsRound() ? withoutRepeatedParts(change, before) : change;
        this.after = after;
        this.counts = Counts.of(after.state());
        this.encoder = encoder;
        this.visibilities = Visibility.ofEach(after);
    }

    /** A start repeats the room's parts for its replay's sake. Only those that show something new are sent. */
    private static Change withoutRepeatedParts(Change start, Room before) {
        return start.withParts(start.parts().stream()
                .filter(part -> !part.shown()
                        .equals(before.state()
                                .parts()
                                .find(part.getClass())
                                .map(Part::shown)
                                .orElse(Map.of())))
                .toList());
    }

    /** The event; and a snapshot after it if the viewer now sees differently, or has to learn the server's time again. */
    public List<byte[]> messagesFor(@Nullable String guest, BiFunction<Room, Visibility, Snapshot> snapshots) {
        Visibility visibility = visibilities.apply(guest);
        Visibility shared = visibility.sharedFor(change);
        List<byte[]> event = encoded.computeIfAbsent(
                shared,
                audience -> List.of(
                        encoder.apply(Event.of(change, audience, after.state().round(), counts))));
        if (stepped(before) != stepped(after) || privacyChanged()) {
            return List.of(
                    event.get(0),
                    forEverybody.computeIfAbsent(visibility, viewer -> encoder.apply(snapshots.apply(after, viewer))));
        }
        boolean concernsViewer = shared.self() != null
                || change.round() != null
                || change.cause().movesPeople();
        boolean opened = guest != null && concernsViewer && seesDifferently(guest, visibility);
        return opened ? List.of(event.get(0), encoder.apply(snapshots.apply(after, visibility))) : event;
    }

    /** The guests who may have no seat, and yet not get what a spectator does: the puzzle's setter, whoever just left, and the owner of private seats. */
    public List<String> unseatedWithOwnView() {
        Round round = after.state().round();
        String setter = round == null ? null : round.setter();
        if (after.state().seatsArePrivate()) {
            return Stream.concat(change.gone().stream(), Stream.of(after.state().owner()))
                    .toList();
        }
        return setter == null
                ? change.gone()
                : Stream.concat(change.gone().stream(), Stream.of(setter)).toList();
    }

    /** A round's start and end carry every board, so they need no snapshot. */
    private boolean seesDifferently(String guest, Visibility now) {
        boolean satOrStood = change.cause().movesPeople()
                && before.state().occupied(guest).isPresent()
                        != after.state().occupied(guest).isPresent();
        if ((now.self() == null && !satOrStood) || change.cause().startsRound()) {
            return false;
        }
        Visibility earlier = Visibility.of(before, guest);
        return now.rivals() != earlier.rivals() || (satOrStood && now.audience() != earlier.audience());
    }

    private boolean privacyChanged() {
        boolean was = before.state().seatsArePrivate();
        return was != (counts != null)
                || (was && !before.state().owner().equals(after.state().owner()));
    }

    private static long stepped(Room room) {
        return room.timeline().stepped();
    }
}
