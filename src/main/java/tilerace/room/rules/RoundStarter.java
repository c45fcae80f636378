package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tilerace.game.Settings;
import tilerace.room.Cause;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.catalog.Playlists;
import tilerace.room.format.ClubClockRepair;
import tilerace.room.format.NextRound;
import tilerace.room.mode.Dealer;
import tilerace.room.mode.Mode;
import tilerace.round.EventType;
import tilerace.round.Referee;
import tilerace.round.Round;
import tilerace.round.RoundBuilder;
import tilerace.round.RoundState;
import tilerace.text.Refusal;

/** Starts rounds as the room's format plans them: a new puzzle, and a fresh board for each entrant. */
final class RoundStarter {
    private RoundStarter() {}

    /** When the next round opens by itself, or {@link Clocks#NEVER}. */
    static long opensAt(Draft draft) {
        return draft.format(draft.state().settings()).opensAt(draft.state());
    }

    static void startIfDue(Draft draft) {
        RoomState state = draft.state();
        if (opensAt(draft) > draft.now()) {
            return;
        }
        try {
            start(draft, null);
        } catch (Refusal nothingToPlay) {
            if (!draft.format(state.settings()).endless()) {
                throw nothingToPlay;
            }
            draft.change(
                    Cause.of(EventType.CONFIGURED, null),
                    state.withRound(requireNonNull(state.round()).ended()));
        }
    }

    /** @throws Refusal if nobody is seated, or there is nothing to play. The draft is then unchanged. */
    static void start(Draft draft, @Nullable String by) {
        start(draft, Playlists.next(draft.context().catalog(), draft.state()), by);
    }

    /** Starts with the first of these settings under which there is something to play. */
    private static void start(Draft draft, List<Settings> choices, @Nullable String by) {
        RoomState state = draft.state().withSettings(choices.get(0));
        try {
            open(draft, state, plan(draft, state), deal(draft, state), by);
        } catch (Refusal nothingToPlay) {
            if (choices.size() == 1) {
                throw nothingToPlay;
            }
            start(draft, choices.subList(1, choices.size()), by);
        }
    }

    /** Starts a round on the puzzle of another room's. */
    static void startOn(Round source, Draft draft, String by) {
        var deal =
                new Dealer.Deal(source.puzzle(), source.setter(), draft.state().parts());
        open(draft, draft.state(), plan(draft, draft.state()), deal, by);
    }

    /** A round that this replaces gets no end, which would tell everyone the secret of a day that is yet to come. */
    static void reopen(Draft draft, ClubClockRepair.Reopening reopening) {
        RoomState state = reopening.state();
        if (reopening.plan() != null) {
            open(draft, state, reopening.plan(), deal(draft, state), null);
            return;
        }
        Round saved = requireNonNull(state.round());
        Round again = saved.withNumber(requireNonNull(draft.state().round()).number() + 1)
                .withOver(false);
        Referee referee = RunningRound.referee(draft);
        RoomState boardsForAll = state.withRound(again)
                .eachSeat(seat -> seat.player() != null || saved.over()
                        ? seat
                        : seat.withPlayer(referee.latecomer(seat.guest()).orElseThrow()));
        draft.change(Cause.of(EventType.STARTED, null), boardsForAll);
        if (saved.over()) {
            draft.change(Cause.of(EventType.ENDED, null), state.withRound(again.ended()));
        }
    }

    private static NextRound plan(Draft draft, RoomState state) {
        return draft.format(state.settings()).next(state, draft.now());
    }

    /** People who play together need a puzzle that none of them has met. To an asynchronous round they come later. */
    private static Dealer.Deal deal(Draft draft, RoomState state) {
        Mode mode = draft.context().catalog().mode(state.settings());
        Predicate<Dealer.Deal> playable = deal -> !mode.game().hasBoards()
                || RoomSettings.asynchronous(state.settings())
                || (!entrants(state, mode, deal).isEmpty()
                        && FirstPlays.elsewhere(draft, deal.puzzle())
                                .noneMatch(play -> state.occupied(play.guest()).isPresent()));
        return mode.dealer().deal(state, draft.now(), draft.context().random(), playable);
    }

    private static List<String> entrants(RoomState state, Mode mode, Dealer.Deal deal) {
        return state.seated().stream()
                .filter(seat -> Entrants.plays(seat, mode.game(), deal.puzzle(), deal.setter()))
                .map(Seat::guest)
                .toList();
    }

    /** A round's start drops the seats that were left during the one before. {@code state} has the round's settings. */
    private static void open(Draft draft, RoomState state, NextRound plan, Dealer.Deal deal, @Nullable String by) {
        Mode mode = draft.context().catalog().mode(state.settings());
        List<String> entrants = entrants(state, mode, deal);
        Round round = RoundBuilder.builder()
                .number(state.round() == null ? 1 : state.round().number() + 1)
                .settings(state.settings())
                .puzzle(deal.puzzle())
                .setter(deal.setter())
                .firstPlaysOnly(deal.puzzle().dailyId() != null)
                .schedule(plan.schedule())
                .clocks(plan.clocks())
                .opener(Entrants.opener(state, mode.pace(), entrants))
                .build();
        RoundState opened = Referee.open(mode.game(), mode.pace(), round, entrants, draft.now());
        // Points that were earned in private would tell everybody how each had ranked.
        boolean fromZero = plan.resetsScores() || (draft.state().seatsArePrivate() && !round.seatsArePrivate());
        RoomState next = state.dropping(
                        state.seats().stream().filter(Seat::left).toList())
                .eachSeat(seat -> seat.withPlayer(opened.player(seat.guest()).orElse(null))
                        .withWinnings(null))
                .eachMember(member -> fromZero ? member.scoredFromZero() : member)
                .withSettings(draft.state().settings())
                .withRound(opened.round())
                .withParts(deal.parts());
        draft.change(Cause.of(EventType.STARTED, plan.due() ? null : by), RunningRound.recorded(draft, next));
    }
}
