package tilerace.round;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Game;
import tilerace.game.Lists;
import tilerace.game.Status;

/** Runs a round at its pace, and does what every pace shares: ranks, board versions, kicks and the end. */
public record Referee(Game game, Pace pace, RoundState state, long now) {

    public static RoundState open(Game game, Pace pace, Round round, List<String> ids, long now) {
        Board empty = game.emptyBoard(round.puzzle().first(), round.settings());
        return pace.open(new RoundState(round, Lists.map(ids, id -> Player.fresh(id, empty))), now)
                .each(player -> withStanding(player, pace, round));
    }

    /** The board of someone who takes a seat mid-round, at a pace that gives them one. */
    public Optional<Player> latecomer(String id) {
        Board empty = game.emptyBoard(state.round().puzzle().first(), state.settings());
        return pace.admitsLatecomers()
                ? Optional.of(withStanding(
                        Player.fresh(id, empty).withOnTurn(true).withAwaitedSince(now), pace, state.round()))
                : Optional.empty();
    }

    /** The player must be on turn, or be one who {@link Pace#playsOn plays on}. */
    public List<RoundEvent> move(Player player, String input) {
        return rankedAndEnded(pace.move(state, player.withActed(true), accept(player, input), now));
    }

    /** Checks what a player typed, without playing it. */
    public AcceptedMove accept(Player player, String input) {
        return game.accept(
                input,
                player.board(),
                state.round().puzzle().forPlayer(player.id()).facedBy(player.board()),
                state.settings());
    }

    /** The player's board must be open. */
    public List<RoundEvent> resign(Player player) {
        return rankedAndEnded(pace.resign(state, player, now));
    }

    /** Gives a player a state that their board had on the same puzzle in another room. */
    public List<RoundEvent> copy(Player player, Board board) {
        return rankedAndEnded(List.of(new RoundEvent(EventType.MOVED, player.id(), state.with(player.after(board)))));
    }

    /** Takes a kicked player out of the ranks. If the round still runs, their board is forfeited too. */
    public List<RoundEvent> disqualify(Player player) {
        List<RoundEvent> events = player.open()
                ? pace.resign(state, player, now)
                : List.of(new RoundEvent(EventType.RESIGNED, player.id(), state));
        UnaryOperator<Player> out = each -> each.after(
                        state.round().over() ? each.board() : each.board().forfeited())
                .withBeforeKick(player.board());
        return rankedAndEnded(Lists.map(
                events,
                event -> new RoundEvent(
                        event.type(),
                        event.by(),
                        unranked(event.state().each(each -> each.id().equals(player.id()) ? out.apply(each) : each)))));
    }

    /** Gives back the board and the rank that {@link #disqualify} took, unless the round has ended since. */
    public List<RoundEvent> readmit(Player player) {
        Player back = player.withBoard(requireNonNullElse(player.beforeKick(), player.board()))
                .withBeforeKick(null);
        RoundState next = state.with(back.open() ? pace.readmit(state, back, now) : back);
        return rankedAndEnded(List.of(new RoundEvent(EventType.UNKICKED, player.id(), unranked(next))));
    }

    public List<RoundEvent> end(@Nullable String by) {
        return List.of(ending(state, by));
    }

    /** What the clocks have decided by now, if anything. */
    public List<RoundEvent> meetDeadlines() {
        long endsAt = Clocks.orNever(state.round().clocks().endsAt());
        long turnEndsAt = state.turnDeadline();
        if (turnEndsAt <= now && turnEndsAt < endsAt) {
            return rankedAndEnded(pace.timeOut(state, now));
        }
        return endsAt <= now ? end(null) : List.of();
    }

    private List<RoundEvent> rankedAndEnded(List<RoundEvent> decided) {
        List<RoundEvent> events = new ArrayList<>();
        RoundState latest = state;
        for (RoundEvent event : decided) {
            latest = withNextVersions(latest, ranked(pace.settled(event.state())));
            events.add(new RoundEvent(event.type(), event.by(), latest));
        }
        if (!latest.round().over() && pace.finished(latest)) {
            events.add(ending(latest, null));
        }
        return events;
    }

    private static RoundState unranked(RoundState next) {
        return next.each(player -> player.withRank(null));
    }

    /** Ranks change only when somebody has newly earned one. */
    private RoundState ranked(RoundState next) {
        Predicate<Player> earnsRank =
                player -> player.beforeKick() == null && !player.unranked() && pace.earnsRank(player, next.round());
        if (!next.any(player -> earnsRank.test(player) && player.rank() == null)) {
            return next;
        }
        List<Player> contenders = next.players().stream().filter(earnsRank).toList();
        Comparator<Player> ranking = pace.ranking(next.round());
        return next.each(player -> {
            if (!earnsRank.test(player)) {
                return player;
            }
            long better = contenders.stream()
                    .filter(rival -> ranking.compare(rival, player) < 0)
                    .count();
            return player.withRank((int) better + 1);
        });
    }

    /** The points are given now, so a forfeited board stays forfeited. */
    private RoundEvent ending(RoundState last, @Nullable String by) {
        RoundState closed = pace.concluded(last.with(last.round().ended()))
                .each(player -> player.open()
                        ? player.closed(Status.FAILED)
                        : player.withBeforeKick(null).withPick(null));
        return new RoundEvent(EventType.ENDED, by, withNextVersions(last, ranked(closed)));
    }

    private static Player withStanding(Player player, Pace pace, Round round) {
        return player.withStanding(pace.standing(player, round));
    }

    /** Gives every board that differs from its earlier self the next version, and its new standing. */
    private RoundState withNextVersions(RoundState earlier, RoundState next) {
        List<Player> players = new ArrayList<>(next.players().size());
        boolean hidesRanks = next.round().seatsArePrivate();
        for (int seat = 0; seat < next.players().size(); seat++) {
            Player before = earlier.players().get(seat);
            Player after = next.players().get(seat);
            // Where seats are private, a version that followed the rank would tell a pupil that somebody passed them.
            Player player = after.withNextVersion(hidesRanks ? before.withRank(after.rank()) : before, now);
            players.add(player.equals(before) ? before : withStanding(player, pace, next.round()));
        }
        return new RoundState(next.round(), List.copyOf(players));
    }
}
