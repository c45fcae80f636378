package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import tilerace.room.Cause;
import tilerace.room.Hosts;
import tilerace.room.RoomState;
import tilerace.round.Clocks;
import tilerace.round.EventType;
import tilerace.round.Round;
import tilerace.round.RoundState;
import tilerace.round.Schedule;
import tilerace.text.Refusal;

/** Does what a room's expired deadlines ask: ends turns and rounds, starts the next, and replaces an absent host. */
public final class Deadlines {
    private Deadlines() {}

    /**
     * Does all that is due.
     *
     * @param hostAwaySince when the host went offline, or {@link Clocks#NEVER}
     */
    public static void catchUp(Draft draft, long hostAwaySince) {
        if (roundDeadline(draft.state(), draft.context()) <= draft.now()) {
            meetDeadline(draft);
        }
        if (openingDeadline(draft) <= draft.now()) {
            RoundStarter.startIfDue(draft);
        }
        FirstPlays.catchUp(draft);
        if (HostSuccession.standInIsDone(draft)) {
            HostSuccession.appoint(draft, Hosts.of(draft.state().owner()));
        } else if (hostDeadline(draft, hostAwaySince) <= draft.now()) {
            HostSuccession.replaceHost(draft);
        }
    }

    public static long nextDeadline(Draft draft, long hostAwaySince) {
        long hosts = HostSuccession.standInIsDone(draft) ? draft.now() : hostDeadline(draft, hostAwaySince);
        return Math.min(roundDeadline(draft.state(), draft.context()), Math.min(openingDeadline(draft), hosts));
    }

    /** Whether the room must know of every outage before it decides anything. */
    public static boolean dependsOnTime(RoomState state, RuleContext context) {
        Round round = state.round();
        return hasClocks(state, context) || (round != null && round.asynchronous());
    }

    /** Whether downtime would cost the room anything. A club's midnight comes regardless. */
    static boolean hasClocks(RoomState state, RuleContext context) {
        Round round = state.round();
        return round != null
                && round.pausedAt() == null
                && !(round.schedule() instanceof Schedule.Day)
                && (roundDeadline(state, context) != Clocks.NEVER
                        || (!round.over()
                                && context.catalog()
                                        .mode(round.settings())
                                        .pace()
                                        .timesThinking()));
    }

    private static void meetDeadline(Draft draft) {
        RoomState state = draft.state();
        Round round = requireNonNull(state.round());
        if (state.playing()) {
            RunningRound.record(draft, RunningRound.referee(draft).meetDeadlines());
        } else if (state.seated().isEmpty()) {
            draft.change(Cause.of(EventType.CONFIGURED, null), state.withRound(round.outOfSeries()));
        } else {
            try {
                RoundStarter.start(draft, null);
            } catch (Refusal nothingToPlay) {
                EventType type = draft.context()
                        .catalog()
                        .mode(state.settings())
                        .dealer()
                        .runOutEvent();
                Round last = round.inSeriesOf(requireNonNull(round.series()).number());
                draft.change(
                        Cause.of(type, null), draft.format(state.settings()).rescheduled(state.withRound(last)));
            }
        }
    }

    /** Endless rounds open only for somebody, so their break is no deadline of the round's. */
    private static long roundDeadline(RoomState state, RuleContext context) {
        Round round = state.round();
        return round == null
                        || round.pausedAt() != null
                        || (round.over()
                                && context.catalog().format(round.settings()).endless())
                ? Clocks.NEVER
                : Math.min(round.clocks().nextDeadline(), new RoundState(round, state.players()).turnDeadline());
    }

    private static long openingDeadline(Draft draft) {
        long opensAt = RoundStarter.opensAt(draft);
        if (opensAt == Clocks.NEVER) {
            return opensAt;
        }
        boolean awaited = draft.format(draft.state().settings()).endless()
                ? draft.watched()
                : draft.state().seated().stream().anyMatch(seat -> draft.online(seat.guest()));
        return awaited ? opensAt : Clocks.NEVER;
    }

    private static long hostDeadline(Draft draft, long awaySince) {
        return awaySince == Clocks.NEVER || HostSuccession.successor(draft).isEmpty()
                ? Clocks.NEVER
                : awaySince + draft.context().hostGrace().toMillis();
    }
}
