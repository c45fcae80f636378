package tilerace.room.live;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.rules.Draft;

/** Commits of one room that will be stored together, each decided as if those before it were stored already. */
final class CommitBatch {

    private final List<Commit> commits = new ArrayList<>();
    private final List<String> guests = new ArrayList<>();
    private Room beforeLast;

    CommitBatch(Room room, SentCommand first, Draft decided) {
        this.beforeLast = room;
        add(first, decided);
    }

    /**
     * Adds a command that is simply accepted. Any other is left for its own turn, and ends the batch.
     *
     * @param opener gives a draft of a room, with what its expired deadlines have done, or none if it takes no batch
     */
    boolean offer(SentCommand sent, Function<Room, @Nullable Draft> opener) {
        // A room keeps only a guest's latest receipts, and each command here must still find its own.
        if (guests.contains(sent.guest())) {
            return false;
        }
        try {
            Room room = beforeLast.apply(commits.get(commits.size() - 1));
            Draft draft = opener.apply(room);
            if (draft == null
                    || draft.changed()
                    || room.receipts().find(sent.guest(), sent.id()).isPresent()) {
                return false;
            }
            sent.command().decide(draft, sent.guest());
            // New settings have more to store than their commit.
            if (draft.changedFiling()) {
                return false;
            }
            beforeLast = room;
            add(sent, draft);
            return true;
        } catch (RuntimeException refusedOrFailed) {
            // It is decided again, and reported, in its own turn: a refusal may tell only of what is stored.
            return false;
        }
    }

    List<Commit> commits() {
        return commits;
    }

    private void add(SentCommand sent, Draft draft) {
        guests.add(sent.guest());
        commits.add(draft.commit(sent.guest(), sent.id()));
    }
}
