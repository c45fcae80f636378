package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import tilerace.room.Cause;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.format.ChallengeFormat;
import tilerace.room.format.ClubClockRepair;
import tilerace.round.Clocks;
import tilerace.round.EventType;
import tilerace.round.Round;
import tilerace.round.RoundSettings;
import tilerace.round.Schedule;
import tilerace.time.Timeline;

/** Makes up for the steps of the wall clock, and the outages, since a room's last event. */
final class TimeBreaks {
    private TimeBreaks() {}

    /** {@code before} is the room as it is stored. */
    static void makeUpFor(Draft draft, Room before, Timeline current) {
        Round round = draft.state().round();
        if (round == null) {
            return;
        }
        boolean broken = !current.equals(before.timeline());
        if (round.schedule() instanceof Schedule.Day) {
            followCalendar(draft, broken);
        }
        if (broken && !draft.changed() && round.pausable()) {
            correctClocks(draft, round, before, current);
        }
    }

    private static void followCalendar(Draft draft, boolean broken) {
        draft.amend(new ClubClockRepair(draft.state(), draft.now()).beforeClosing(broken));
        if (draft.state().playing()
                && requireNonNull(draft.state().round()).clocks().nextDeadline() <= draft.now()) {
            RunningRound.record(draft, RunningRound.referee(draft).meetDeadlines());
        }
        new ClubClockRepair(draft.state(), draft.now())
                .reopening(
                        draft.context().catalog().mode(draft.state().settings()).dealer())
                .ifPresent(reopening -> RoundStarter.reopen(draft, reopening));
    }

    /** A step moves every time in the round, so that it goes on as it was. An outage moves only what is yet to come. */
    private static void correctClocks(Draft draft, Round round, Room before, Timeline current) {
        Timeline earlier = before.timeline();
        long step = current.stepped() - earlier.stepped();
        Round moved = round.stepped(step);
        Clocks clocks = moved.clocks();
        if (round.schedule() instanceof Schedule.Day) {
            clocks = clocks.withEndsAt(round.clocks().endsAt());
        }
        long upAt = current.upAt() + current.stepped();
        // An event after the last heartbeat shows that the service was still up then.
        long downAt = Math.max(upAt - (current.downtime() - earlier.downtime()), before.at() + step);
        RoomState stepped = draft.state().eachPlayer(player -> player.stepped(step));
        if (current.upAt() != earlier.upAt() && downAt <= upAt && Deadlines.hasClocks(draft.state(), draft.context())) {
            stepped = round.over() ? stepped : stepped.eachPlayer(player -> player.postponed(upAt - downAt));
            clocks = clocks.afterOutage(downAt, upAt, round.settings().get(RoundSettings.TURN_SECONDS));
            if (ChallengeFormat.keepsDueTime(moved, upAt)) {
                clocks = clocks.withEndsAt(moved.clocks().endsAt());
            }
        }
        draft.change(Cause.of(EventType.CLOCKS_CORRECTED, null), stepped.withRound(moved.withClocks(clocks)));
    }
}
