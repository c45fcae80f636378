package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilerace.game.Deal;
import tilerace.game.Game;
import tilerace.game.Settings;
import tilerace.room.Cause;
import tilerace.room.PrivateState;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.format.NextRound;
import tilerace.room.format.Reopening;
import tilerace.room.format.RoomFormat;
import tilerace.round.EventType;
import tilerace.round.Player;
import tilerace.round.Referee;
import tilerace.round.Round;
import tilerace.round.RoundState;

/** Starts rounds as the room's format plans them: a new secret, and a fresh board for each entrant. */
final class RoundStarter {
    private RoundStarter() {}

    /** When the next round opens by itself, or {@link Clocks#NEVER}. */
    static long opensAt(RoomState state) {
        return RoomFormat.of(state.settings()).opensAt(state);
    }

    static void startIfDue(Draft draft) {
        if (opensAt(draft.state()) <= draft.now()) {
            start(draft, null);
        }
    }

    static void start(Draft draft, @Nullable String by) {
        deal(draft, draft.state(), plan(draft), by);
    }

    /** Starts a round on a secret that was dealt elsewhere. */
    static void startOn(Deal given, Draft draft, String by) {
        open(
                draft,
                draft.state(),
                plan(draft),
                new SecretDraw.Drawn(given, draft.state().ownWords()),
                by);
    }

    private static NextRound plan(Draft draft) {
        Settings settings = draft.state().settings();
        return RoomFormat.of(settings)
                .next(draft.state(), draft.context().catalog().game(settings), draft.now());
    }

    /** A round that this replaces gets no end, which would tell everyone the secret of a day that is yet to come. */
    static void reopen(Draft draft, Reopening reopening) {
        RoomState state = reopening.state();
        if (reopening.plan() != null) {
            draft.amend(state.privateState());
            deal(draft, state, reopening.plan(), null);
            return;
        }
        Round saved = requireNonNull(state.round());
        Round again = saved.reopenedAs(requireNonNull(draft.state().round()).number() + 1);
        Referee referee = RunningRound.referee(draft);
        RoomState boardsForAll = state.with(again)
                .eachSeat(seat -> seat.player() != null || saved.over()
                        ? seat
                        : seat.withPlayer(referee.latecomer(seat.id()).orElseThrow()));
        draft.change(Cause.of(EventType.STARTED, null), boardsForAll);
        if (saved.over()) {
            draft.change(Cause.of(EventType.ENDED, null), state.with(again.ended()));
        }
    }

    private static void deal(Draft draft, RoomState state, NextRound next, @Nullable String by) {
        open(draft, state, next, new SecretDraw(draft).draw(), by);
    }

    private static void open(
            Draft draft, RoomState state, NextRound next, SecretDraw.Drawn drawn, @Nullable String by) {
        Settings settings = state.settings();
        RoomFormat format = RoomFormat.of(settings);
        Game game = draft.context().catalog().game(settings);
        Deal deal = drawn.deal();
        int number = state.round() == null ? 1 : state.round().number() + 1;

        Round round = new Round(
                number,
                false,
                settings,
                deal.secret(),
                deal.daily(),
                next.series(),
                next.clubDay(),
                next.clocks(),
                null,
                null,
                deal.puzzle(),
                format.asynchronous(),
                null);
        List<String> entrants = Entrants.of(next.seats(), game, round);
        RoundState opened = Referee.open(
                game, round.openedBy(Entrants.opener(state, entrants)), format.pace(settings), entrants, draft.now());
        Map<String, Player> players = opened.playersById();
        List<Seat> seats = next.seats().stream()
                .map(seat -> seat.withPlayer(players.get(seat.id()))
                        .withClaims(seat.claimed().inNextRound()))
                .toList();
        draft.change(
                Cause.of(EventType.STARTED, next.scheduled() ? null : by),
                state.with(opened.round())
                        .withSeats(seats)
                        .with(drawn.ownWords())
                        .with(keepingFormerSeats(state, next).with(deal.history())));
    }

    /** A round's start drops the seats that were left during the one before. */
    private static PrivateState keepingFormerSeats(RoomState state, NextRound next) {
        PrivateState kept = FormerSeats.keeping(
                state.privateState(), state.seats().stream().filter(Seat::left).toList());
        return next.resetsScores() ? FormerSeats.withoutScores(kept) : kept;
    }
}
