package tilerace.round;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Game;
import tilerace.game.Status;

/** Runs a round at its pace, and does what every pace shares: checks, ranks, board versions and the end. */
public final class Referee {
    private final RoundState state;
    private final PaceRules pace;
    private final long now;

    public Referee(RoundState state, PaceRules pace, long now) {
        this.state = state;
        this.pace = pace;
        this.now = now;
    }

    public static RoundState open(Game game, Round round, PaceRules pace, List<String> ids, long now) {
        List<Player> players =
                ids.stream().map(id -> Player.fresh(id, game.emptyBoard())).toList();
        RoundState fresh = new RoundState(game, round, players);
        return pace.open(fresh.each(fresh::counted), now);
    }

    /** The board of someone who takes a seat mid-round, at a pace that gives them one. */
    public Optional<Player> latecomer(String id) {
        return pace.admitsLatecomers()
                ? Optional.of(state.counted(
                        Player.fresh(id, state.game().emptyBoard()).onTurn(true)))
                : Optional.empty();
    }

    /** The player must be on turn. */
    public List<RoundEvent> move(Player player, String input) {
        String accepted = accept(player, input);
        String move = pace.holdsPicks() ? accepted : state.game().asWritten(accepted, input);
        return rankedAndEnded(pace.move(state, player, move, now));
    }

    /** Checks what a player typed without playing it, and gives it in its stored form. */
    public String accept(Player player, String input) {
        return pace.accept(state, player, input);
    }

    /** The player's board must be open. */
    public List<RoundEvent> resign(Player player) {
        return rankedAndEnded(pace.resign(state, player, now));
    }

    /** Gives a player a state that their board had on the same puzzle in another room. */
    public List<RoundEvent> restore(Player player, Board board) {
        return rankedAndEnded(List.of(new RoundEvent(EventType.MOVED, player.id(), state.with(player.with(board, 0)))));
    }

    /** Takes a player out of the running, whether their board is open or done. */
    public List<RoundEvent> disqualify(Player player) {
        List<RoundEvent> events = player.open()
                ? pace.resign(state, player, now)
                : List.of(new RoundEvent(EventType.RESIGNED, player.id(), state));
        return rankedAndEnded(events.stream()
                .map(event -> new RoundEvent(
                        event.type(),
                        event.by(),
                        event.state()
                                .each(each -> each.id().equals(player.id()) ? each.disqualified() : each.ranked(null))))
                .toList());
    }

    public List<RoundEvent> end(@Nullable String by) {
        return List.of(ending(state, by));
    }

    /** What the clocks have decided by now, if anything. */
    public List<RoundEvent> meetDeadlines() {
        Clocks clocks = state.round().clocks();
        long endsAt = Clocks.orNever(clocks.endsAt());
        long turnEndsAt = Clocks.orNever(clocks.turnEndsAt());
        if (turnEndsAt <= now && turnEndsAt < endsAt) {
            return rankedAndEnded(pace.timeOut(state, now));
        }
        return endsAt <= now ? end(null) : List.of();
    }

    private List<RoundEvent> rankedAndEnded(List<RoundEvent> decided) {
        List<RoundEvent> events = new ArrayList<>();
        RoundState latest = state;
        for (RoundEvent event : decided) {
            latest = withNextVersions(latest, ranked(event.state()));
            events.add(new RoundEvent(event.type(), event.by(), latest));
        }
        if (pace.finished(latest)) {
            events.add(ending(latest, null));
        }
        return events;
    }

    private RoundState ranked(RoundState next) {
        Predicate<Player> earnsRank = player -> pace.earnsRank(player, next.round());
        if (!next.any(player -> earnsRank.test(player) && player.rank() == null)) {
            return next;
        }
        List<Player> contenders = next.players().stream().filter(earnsRank).toList();
        Comparator<Player> ranking = pace.ranking(next);
        return next.each(player -> {
            if (!earnsRank.test(player)) {
                return player;
            }
            long better = contenders.stream()
                    .filter(rival -> ranking.compare(rival, player) < 0)
                    .count();
            return player.ranked((int) better + 1);
        });
    }

    private RoundEvent ending(RoundState last, @Nullable String by) {
        RoundState closed = last.each(player -> player.open() ? player.closed(Status.FAILED) : player);
        return new RoundEvent(
                EventType.ENDED,
                by,
                withNextVersions(last, ranked(closed.with(last.round().ended()))));
    }

    /** Gives every board that differs from its earlier self the next version. */
    private static RoundState withNextVersions(RoundState earlier, RoundState next) {
        List<Player> players = new ArrayList<>(next.players().size());
        for (int seat = 0; seat < next.players().size(); seat++) {
            players.add(
                    next.players().get(seat).withNextVersion(earlier.players().get(seat)));
        }
        return new RoundState(next.game(), next.round(), List.copyOf(players));
    }
}
