package tilerace.review;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import tilerace.room.CurrentClass;
import tilerace.room.Room;
import tilerace.room.live.Journal;
import tilerace.text.ErrorCode;

/** A room's classes, read from the journal as far back as they are asked for. For one request; it blocks. */
final class ClassHistory {
    private final Journal journal;
    private final Room room;
    // The commit that ended each earlier class, by the class's first round.
    private final NavigableMap<Integer, Long> endedAt = new TreeMap<>();
    private final CurrentClass current;
    private CurrentClass earliest;

    ClassHistory(Journal journal, Room room) {
        this.journal = journal;
        this.room = room;
        this.current = room.state().part(CurrentClass.class);
        this.earliest = current;
    }

    boolean isCurrent(int round) {
        return round >= current.firstRound();
    }

    Roll rollOf(int round) {
        if (isCurrent(round)) {
            return new Roll(current.number(), room.state().members());
        }
        while (round < earliest.firstRound()) {
            readEarlier();
        }
        return roll(ended(endedAt.floorEntry(round).getValue()));
    }

    /** Whether the round was the last of its class. Ask for its roll first. */
    boolean endedAfter(int round) {
        return round + 1 == current.firstRound() || endedAt.containsKey(round + 1);
    }

    /** Whether the guest has been in a class after that round's. On a shared tablet, that is somebody else. */
    boolean inLaterClass(String guest, int round) {
        boolean found = room.state().member(guest).isPresent();
        for (CurrentClass later = current; !found && round < later.firstRound(); ) {
            CurrentClass.Ended ended = ended(later.openedAt());
            later = ended.was();
            found = round < later.firstRound() && roll(ended).has(guest);
        }
        return found;
    }

    private void readEarlier() {
        long position = earliest.openedAt();
        earliest = ended(position).was();
        endedAt.put(earliest.firstRound(), position);
    }

    private static Roll roll(CurrentClass.Ended ended) {
        return new Roll(ended.was().number(), ended.members());
    }

    /** The room may be deleted while it is being read. */
    private CurrentClass.Ended ended(long position) {
        return journal.after(room.code(), position - 1, 1).stream()
                .flatMap(commit -> commit.changes().stream())
                .flatMap(change -> Stream.ofNullable(change.endedClass()))
                .findFirst()
                .orElseThrow(ErrorCode.NO_SUCH_ROOM::refusal);
    }
}
