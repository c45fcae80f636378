package tilerace.review;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.room.Change;
import tilerace.room.Member;
import tilerace.room.Part;
import tilerace.room.Room;
import tilerace.room.live.Headcount;
import tilerace.room.live.Journal;
import tilerace.round.Round;
import tilerace.view.Event;
import tilerace.view.Snapshot;
import tilerace.view.Visibility;

/** Finished rounds with nothing hidden, in pages of bounded size. Blocks on the database. */
public record Replays(Journal journal) {

    public record Replay(List<Record> events, @Nullable Long next) {}

    public Replay page(Room room, int number, @Nullable Long after, @Nullable String reader) {
        FinishedRound stored = FinishedRound.forViewer(journal, room, number, reader);
        FinishedRound.Page page = stored.page(after);
        Round round = stored.started();
        Visibility visibility = stored.privateFrom(reader, room.state())
                ? Visibility.ownReplay(
                        stored.roll().heldBy(reader).map(Member::id).orElse(null),
                        room.state().owner())
                : Visibility.EVERYTHING;
        return new Replay(
                page.changes().stream()
                        .map(change -> shown(room, change, round, visibility))
                        .toList(),
                page.next());
    }

    private static Record shown(Room room, Change stored, Round round, Visibility visibility) {
        Change change = stored;
        for (Part part : room.state().parts().all()) {
            change = part.inReplay(change);
        }
        return change.cause().startsRound()
                ? Snapshot.of(Room.startedBy(room.code(), change), visibility, Headcount.NOBODY, change.at())
                : Event.of(change, visibility, round, null);
    }
}
