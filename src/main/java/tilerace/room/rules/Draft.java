package tilerace.room.rules;

import java.util.ArrayList;
import java.util.List;
import tilerace.game.Settings;
import tilerace.room.Cause;
import tilerace.room.Change;
import tilerace.room.Commit;
import tilerace.room.Member;
import tilerace.room.Receipt;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.daily.DailyPlay;
import tilerace.room.format.RoomFormat;
import tilerace.room.mode.Dealer;
import tilerace.time.Moment;
import tilerace.time.Timeline;

/** Collects the changes of one command or expired clock. It is discarded if the command is refused. */
public final class Draft {
    private final RuleContext context;
    private final Room room;
    private final Timeline timeline;
    private final long now;
    private final Visitors visitors;
    private final List<Change> changes = new ArrayList<>();
    private RoomState state;
    private RoomState afterLastChange;
    private List<DailyPlay> dailyPlays = List.of();

    /** Who has a room open. */
    public interface Visitors {
        boolean online(String guest);

        /** Known not to be online. While other nodes can't be heard, a guest may be neither. */
        boolean absent(String guest);

        /** Whether anybody has it open on this node, a screen included. Every node attempts the clocks. */
        boolean anyone();
    }

    /** A draft that has already made up for any break in time, so that no rule sees a clock that is out of date. */
    public static Draft open(RuleContext context, Room room, Moment now, Visitors visitors) {
        Draft draft = new Draft(context, room, now.on(room.timeline()), visitors);
        TimeBreaks.makeUpFor(draft, room, draft.timeline);
        return draft;
    }

    private Draft(RuleContext context, Room room, Moment moment, Visitors visitors) {
        this.context = context;
        this.room = room;
        this.timeline = moment.timeline();
        // Nodes agree on the time only closely, and none may write an event back in time.
        this.now = Math.max(
                moment.millis(),
                room.at() + timeline.stepped() - room.timeline().stepped());
        this.visitors = visitors;
        this.state = room.state();
        this.afterLastChange = state;
    }

    /** Tells the rules what guests have played of the day's puzzle, in any room. */
    public Draft knowing(List<DailyPlay> plays) {
        dailyPlays = plays;
        return this;
    }

    List<DailyPlay> dailyPlays() {
        return dailyPlays;
    }

    String code() {
        return room.code();
    }

    RuleContext context() {
        return context;
    }

    RoomFormat format(Settings settings) {
        return context.catalog().format(settings);
    }

    public RoomState state() {
        return state;
    }

    public long now() {
        return now;
    }

    /** The time on the round's clocks, which stand still while it is paused. */
    long roundTime() {
        Long pausedAt = state.round() == null ? null : state.round().pausedAt();
        return pausedAt == null ? now : pausedAt;
    }

    public long seq() {
        return room.seq() + changes.size();
    }

    /** Where its commit will stand in the journal. */
    long position() {
        return room.position() + 1;
    }

    /** An event adds one member at most, so the number of the next event is an id that no other member has. */
    Member newMember(String guest, String name) {
        return Member.fresh(seq() + 1, guest, name);
    }

    boolean online(String guest) {
        return visitors.online(guest);
    }

    boolean watched() {
        return visitors.anyone();
    }

    boolean absent(String guest) {
        return visitors.absent(guest);
    }

    /** Whether the guest has lately had a command accepted here. */
    boolean knows(String guest) {
        return room.receipts().byGuest().containsKey(guest);
    }

    public boolean changed() {
        return !changes.isEmpty();
    }

    /** Whether it changes the room's title, its listing or how long it is kept, which are stored beside the journal. */
    public boolean changedFiling() {
        RoomState stored = room.state();
        if (state.settings().equals(stored.settings()) && state.parts().equals(stored.parts())) {
            return false;
        }
        return state.longLived() != stored.longLived()
                || !state.settings()
                        .get(RoomSettings.LISTED)
                        .equals(stored.settings().get(RoomSettings.LISTED))
                || !state.settings()
                        .find(RoomSettings.TITLE)
                        .equals(stored.settings().find(RoomSettings.TITLE));
    }

    /** Makes an event of the difference, if there is one. */
    public void change(Cause cause, RoomState proposed) {
        RoomState next = proposed;
        for (Dealer dealer : context.catalog().dealers()) {
            next = dealer.reconciled(state, next, cause);
        }
        if (!next.equals(state)) {
            boolean broken = changes.isEmpty() && !timeline.equals(room.timeline());
            changes.add(Change.between(afterLastChange, next, cause, seq() + 1, now, broken ? timeline : null));
            state = next;
            afterLastChange = next;
        }
    }

    /** Changes what no view shows, without an event of its own. It is stored with the next event, if there is one. */
    void amend(RoomState next) {
        state = next;
    }

    /** An asynchronous round leaves no time between rounds, so it does not count. */
    boolean roundRunning() {
        return state.runningRound().filter(round -> !round.asynchronous()).isPresent();
    }

    void requireHost(String guest) {
        state.hosts().requireHost(guest);
    }

    /** The journal's row for what the clocks did. */
    public Commit commit() {
        return new Commit(position(), null, List.copyOf(changes));
    }

    /** The journal's row for a guest's command. */
    public Commit commit(String guest, String commandId) {
        return new Commit(position(), new Receipt(guest, commandId, seq()), List.copyOf(changes));
    }
}
