package tilerace.migration;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tilerace.game.Lists;
import tilerace.game.Settings;
import tilerace.game.wordle.deal.History;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.CurrentClass;
import tilerace.room.HostChoices;
import tilerace.room.Hosts;
import tilerace.room.Part;
import tilerace.room.Parts;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Roster;
import tilerace.room.Unlisting;
import tilerace.room.format.SavedDays;
import tilerace.round.EventType;
import tilerace.round.Player;
import tilerace.store.Rows;
import tilerace.time.Moment;
import tilerace.time.Timeline;

/**
 * Converts the JSON of one room. It folds each old change, converts the state that results, and stores the difference as
 * a live room would. Each method throws a {@link RuntimeException} for a row that it can't understand.
 */
final class RoomUpgrade {
    private final Outages outages;
    private final Format1.OldRoom stored;
    private MemberUpgrade members;
    private Room room;
    private boolean hasTimeline;
    private String unlocksTo = "open";

    /**
     * The old snapshot is the room at its {@code position}. That is 0, the room as it was created, until the room has
     * 256 commits. From then on, the state before the first commit is stored nowhere.
     */
    RoomUpgrade(Outages outages, String format1Snapshot) {
        this.outages = outages;
        this.stored = Format1.read(format1Snapshot, Format1.OldRoom.class);
        this.hasTimeline = stored.timeline() != null;
        this.members = new MemberUpgrade(stored.parts().ledger());
        this.room = new Room(
                stored.code(),
                stored.position(),
                stored.seq(),
                stored.at(),
                requireNonNullElse(stored.timeline(), Timeline.UNBROKEN),
                stateOf(stored.parts()),
                stored.receipts().converted());
    }

    /**
     * Called for each commit in order. The first is at position 1, unless the room's early commits were damaged. Then it
     * is the one that follows the old snapshot, and there may be none at all.
     */
    String commit(String format1Json) {
        Format1.OldCommit old = Format1.read(format1Json, Format1.OldCommit.class);
        if (old.position() <= room.position()) {
            startOver();
        }
        List<Change> changes = new ArrayList<>();
        for (Format1.OldChange change : old.changes()) {
            RoomState next = folded(change, old.position());
            changes.add(
                    Change.between(room.state(), next, change.cause(), change.seq(), change.at(), change.timeline()));
            room = room.apply(changes.get(changes.size() - 1));
            hasTimeline |= change.timeline() != null;
        }
        Commit commit = new Commit(old.position(), old.receipt(), changes);
        room = room.past(commit);
        return Rows.write(commit);
    }

    /** The room after its last commit. */
    String snapshot() {
        Timeline timeline = hasTimeline ? room.timeline() : outages.timelineAt(room.at());
        return Rows.write(
                new Room(room.code(), room.position(), room.seq(), room.at(), timeline, room.state(), room.receipts()));
    }

    /**
     * Stands in for the room as it was created. Whatever no commit changes was then as it is in the snapshot, and whatever
     * differed is put right before it matters, because a round's start carries it all.
     */
    private void startOver() {
        Format1.OldState last = stored.parts();
        Format1.Ledger ledger = last.ledger();
        var blank = new Format1.Ledger(
                ledger.chosen(), ledger.history(), List.of(), ledger.invitation(), false, null, null, null);
        members = new MemberUpgrade(blank);
        unlocksTo = "open";
        RoomState first =
                stateOf(new Format1.OldState(last.host(), last.settings(), null, List.of(), blank, null, null));
        room = Room.created(
                room.code(), first, new Moment(room.at() - room.timeline().stepped(), room.timeline()));
    }

    private RoomState stateOf(Format1.OldState old) {
        members.fold(old.seats(), List.of());
        List<Part> parts = List.of(
                new HostChoices(Map.of(), ""),
                CurrentClass.FIRST,
                SavedDays.NONE,
                Roster.NONE,
                Unlisting.NONE,
                History.NONE,
                Conversions.wordList(old.wordList()),
                Conversions.ownWords(old.ownWords()));
        var state = new RoomState(
                Hosts.of(old.host()),
                settings(old.settings()),
                null,
                members.seats(),
                members.former(),
                new Parts(parts));
        return withLedger(old.round() == null ? state : withRound(state, old.round()), old.ledger());
    }

    private RoomState folded(Format1.OldChange old, long position) {
        RoomState state = room.state();
        if (old.ledger() != null) {
            members.use(old.ledger());
        }
        if (old.cause().type().equals(EventType.GRANTED)) {
            members.granted();
        }
        members.fold(old.seats(), old.gone());
        if (old.cause().endsClass()) {
            members.endClass();
            state = state.inNextClass(position);
        }
        state = state.withSeats(members.seats()).withFormer(members.former()).withinLimit();
        state = old.host() == null ? state : state.withHosts(Hosts.of(old.host()));
        state = old.settings() == null ? state : state.withSettings(settings(old.settings()));
        state = old.round() == null ? state : withRound(state, old.round());
        state = old.ledger() == null ? state : withLedger(state, old.ledger());
        state = old.ownWords() == null ? state : state.with(Conversions.ownWords(old.ownWords()));
        return old.wordList() == null ? state : state.with(Conversions.wordList(old.wordList()));
    }

    private Settings settings(Format1.OldSettings old) {
        String seating = String.valueOf(old.values().get(RoomSettings.SEATING.name()));
        unlocksTo = seating.equals("locked") ? unlocksTo : seating;
        return Conversions.settings(old, unlocksTo);
    }

    /** The last round of an earlier class stays as its end left it. */
    private RoomState withRound(RoomState state, Format1.OldRound old) {
        return old.number() < state.part(CurrentClass.class).firstRound()
                ? state
                : state.withRound(Conversions.round(old, Lists.map(state.players(), Player::id), unlocksTo));
    }

    private RoomState withLedger(RoomState state, Format1.Ledger old) {
        Map<String, Object> chosen = new TreeMap<>(old.chosen());
        chosen.put(RoomSettings.UNLOCKS_TO.name(), unlocksTo);
        List<SavedDays.Saved> days = Lists.map(
                Format1.orNone(old.savedDays()),
                day -> new SavedDays.Saved(
                        Conversions.round(day.round(), List.of(), unlocksTo),
                        Lists.map(day.seats(), members::seat),
                        day.cutShort()));
        return state.with(new HostChoices(chosen, old.invitation()))
                .with(Conversions.history(old.history()))
                .with(new SavedDays(days));
    }
}
