package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import tilerace.room.Cause;
import tilerace.room.RoomState;
import tilerace.room.format.RoomFormat;
import tilerace.round.Clocks;
import tilerace.round.EventType;
import tilerace.round.Pace;
import tilerace.round.Round;
import tilerace.round.RoundSettings;

/** Does what a room's expired deadlines ask: ends turns and rounds, starts the next, and replaces an absent host. */
public final class Deadlines {
    private Deadlines() {}

    /**
     * Does all that is due.
     *
     * @param hostAwaySince when the host went offline, or {@link Clocks#NEVER}
     */
    public static void catchUp(Draft draft, long hostAwaySince) {
        if (roundDeadline(draft.state()) <= draft.now()) {
            meetDeadline(draft);
        }
        if (openingDeadline(draft) <= draft.now()) {
            RoundStarter.start(draft, null);
        }
        if (hostDeadline(draft, hostAwaySince) <= draft.now()) {
            HostSuccession.replaceHost(draft);
        }
    }

    public static long nextDeadline(Draft draft, long hostAwaySince) {
        return Math.min(
                roundDeadline(draft.state()), Math.min(openingDeadline(draft), hostDeadline(draft, hostAwaySince)));
    }

    /** Whether the room must know of every outage before it decides anything. */
    public static boolean dependsOnTime(RoomState state) {
        Round round = state.round();
        return hasClocks(state)
                || (round != null && RoomFormat.of(round.settings()).asynchronous());
    }

    /** Whether downtime would cost the room anything. A club's midnight comes regardless. */
    static boolean hasClocks(RoomState state) {
        Round round = state.round();
        return round != null
                && round.pausedAt() == null
                && !RoomFormat.of(round.settings()).followsCalendar()
                && (roundDeadline(state) != Clocks.NEVER
                        || (!round.over() && round.settings().get(RoundSettings.PACE) == Pace.LOCKSTEP));
    }

    private static void meetDeadline(Draft draft) {
        RoomState state = draft.state();
        if (state.playing()) {
            RunningRound.record(draft, RunningRound.referee(draft).meetDeadlines());
        } else if (state.seated().isEmpty()) {
            draft.change(
                    Cause.of(EventType.CONFIGURED, null),
                    state.with(requireNonNull(state.round()).outOfSeries()));
        } else if (new SecretDraw(draft).isOutOfWords()) {
            draft.change(
                    Cause.of(EventType.WORDS, null),
                    state.with(requireNonNull(state.round()).lastOfSeries()));
        } else {
            RoundStarter.start(draft, null);
        }
    }

    private static long roundDeadline(RoomState state) {
        Round round = state.round();
        return round == null || round.pausedAt() != null
                ? Clocks.NEVER
                : round.clocks().nextDeadline();
    }

    private static long openingDeadline(Draft draft) {
        long opensAt = RoundStarter.opensAt(draft.state());
        boolean awaited =
                opensAt != Clocks.NEVER && draft.state().seated().stream().anyMatch(seat -> draft.online(seat.id()));
        return awaited ? opensAt : Clocks.NEVER;
    }

    private static long hostDeadline(Draft draft, long awaySince) {
        return awaySince == Clocks.NEVER || HostSuccession.nextHost(draft).isEmpty()
                ? Clocks.NEVER
                : awaySince + draft.context().hostGrace().toMillis();
    }
}
