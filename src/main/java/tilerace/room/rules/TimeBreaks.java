package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import tilerace.room.Cause;
import tilerace.room.RoomState;
import tilerace.room.Timeline;
import tilerace.room.format.RoomFormat;
import tilerace.round.Clocks;
import tilerace.round.EventType;
import tilerace.round.Round;
import tilerace.round.RoundSettings;

/** Makes up for the steps of the wall clock, and the outages, since a room's last event. */
final class TimeBreaks {
    private TimeBreaks() {}

    static void makeUpFor(Draft draft) {
        Round round = draft.state().round();
        if (round == null) {
            return;
        }
        boolean broken = !draft.timeline().equals(draft.earlierTimeline());
        RoomFormat format = RoomFormat.of(round.settings());
        if (format.followsCalendar()) {
            followCalendar(draft, format, broken);
        }
        if (broken && !draft.changed() && round.pausable()) {
            resume(draft, round, format.followsCalendar());
        }
    }

    private static void followCalendar(Draft draft, RoomFormat format, boolean broken) {
        draft.amend(format.beforeClosing(draft.state(), draft.now(), broken));
        if (draft.state().playing()
                && requireNonNull(draft.state().round()).clocks().nextDeadline() <= draft.now()) {
            RunningRound.record(draft, RunningRound.referee(draft).meetDeadlines());
        }
        format.reopening(draft.state(), draft.context().catalog()::game, draft.now())
                .ifPresent(reopening -> RoundStarter.reopen(draft, reopening));
    }

    /** A step moves every time in the round, so that it goes on as it was. An outage moves only what is yet to come. */
    private static void resume(Draft draft, Round round, boolean endsOnDate) {
        Timeline earlier = draft.earlierTimeline();
        Timeline current = draft.timeline();
        long step = current.stepped() - earlier.stepped();
        Round moved = round.stepped(step);
        Clocks clocks = moved.clocks();
        if (endsOnDate) {
            clocks = clocks.endingAt(round.clocks().endsAt());
        }
        long upAt = current.upAt() + current.stepped();
        // An event after the last heartbeat shows that the service was still up then.
        long downAt = Math.max(upAt - (current.downtime() - earlier.downtime()), draft.lastEventAt() + step);
        if (current.upAt() != earlier.upAt() && downAt <= upAt && Deadlines.hasClocks(draft.state())) {
            clocks = clocks.resumed(downAt, upAt, round.settings().get(RoundSettings.TURN_SECONDS));
        }
        RoomState stepped = draft.state()
                .eachSeat(seat -> seat.player() == null
                        ? seat
                        : seat.withPlayer(seat.player().stepped(step)));
        draft.change(Cause.of(EventType.RESUMED, null), stepped.with(moved.with(clocks)));
    }
}
