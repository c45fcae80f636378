package tilerace.game.battle;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Feat;
import tilerace.game.Move;
import tilerace.game.SoloGame;
import tilerace.game.Status;
import tilerace.round.Clocks;
import tilerace.round.EventType;
import tilerace.round.Pace;
import tilerace.round.Player;
import tilerace.round.RivalsSee;
import tilerace.round.Round;
import tilerace.round.RoundEvent;
import tilerace.round.RoundState;
import tilerace.text.ErrorCode;

/** Everybody's clock runs down. Guesses win time, solved words take it from a rival, and the last one standing wins. */
record BattlePace(SoloGame game) implements Pace {
    private static final int GREEN_MILLIS = 4000;
    private static final int SOLVE_MILLIS = 10_000;
    private static final int HIT_MILLIS = 15_000;
    private static final int FAIL_MILLIS = 10_000;
    private static final int COMEBACK_MILLIS = 45_000;

    @Override
    public String name() {
        return "battle";
    }

    @Override
    public RoundState open(RoundState state, long now) {
        int full = fullMillis(state);
        List<String> ring = arena(state).ring();
        return settled(state.each(player -> player.withOnTurn(true)
                .withDetails(LifeBuilder.builder()
                        .origin(state.round().clocks().startsAt())
                        .until(full)
                        .suddenDeath(2 * full)
                        .alone(state.players().size() == 1)
                        .ringPlace(ring.indexOf(player.id()))
                        .falls(List.of())
                        .build())));
    }

    @Override
    public List<RoundEvent> move(RoundState state, Player player, AcceptedMove move, long now) {
        Arena arena = arena(state);
        if (player.board().past().size() >= BattleDealer.MOST_WORDS) {
            throw ErrorCode.BAD_MOVE.because("battleWords").refusal(BattleDealer.MOST_WORDS);
        }
        Board played = game.play(move, player.board(), arena.facedBy(player.board()), state.settings(), now);
        Life life = Life.of(player);
        int at = life.played(now);
        Player moved = player.after(arena.afterMove(played));
        RoundState next = state.with(
                life.down()
                        ? moved.withDetails(afterGuessWhileDown(life, played, at, fullMillis(state)))
                        : afterGuess(moved, played, at, fullMillis(state)));
        if (played.status() == Status.SOLVED && life.target() != null) {
            Player target = state.player(life.target()).orElseThrow();
            Life hit = Life.of(target).hitBy(player.id(), at);
            next = next.with(withClock(target, hit, hit.until() - HIT_MILLIS, at));
        }
        return List.of(new RoundEvent(EventType.MOVED, player.id(), next));
    }

    private static Player afterGuess(Player player, Board played, int at, int full) {
        Life life = Life.of(player);
        int won = GREEN_MILLIS * newGreens(played.moves()) + (played.status() == Status.SOLVED ? SOLVE_MILLIS : 0);
        int until = (at < life.suddenDeath() ? Math.min(life.until() + won, at + full) : life.until())
                - (played.status() == Status.FAILED ? FAIL_MILLIS : 0);
        return withClock(player, life.withGain(until - life.until()), until, at);
    }

    private static Life afterGuessWhileDown(Life life, Board played, int at, int full) {
        int given = Math.min(COMEBACK_MILLIS, full);
        return played.status() == Status.SOLVED && at < life.suddenDeath()
                ? life.withDown(false).withUntil(at + given).withGain(given)
                : life.withGain(0);
    }

    /** How many places the last guess has turned green that no earlier guess had. */
    private static int newGreens(List<Move> moves) {
        List<Move> earlier = moves.subList(0, moves.size() - 1);
        String last = moves.get(earlier.size()).result();
        return (int) IntStream.range(0, last.length())
                .filter(place -> last.charAt(place) == 'C'
                        && earlier.stream().noneMatch(move -> move.result().charAt(place) == 'C'))
                .count();
    }

    /** The player with a clock that runs until then. If that time has come, they go down. */
    private static Player withClock(Player player, Life life, int until, int at) {
        if (until > at) {
            return player.withDetails(life.withUntil(until));
        }
        Life fallen = life.fallen(at);
        return (fallen.spent() ? player.after(player.board().withStatus(Status.FAILED)) : player).withDetails(fallen);
    }

    /** Clocks run out in their order, however late we look, so that a winner never goes down with the others. */
    @Override
    public List<RoundEvent> timeOut(RoundState state, long now) {
        long until = Math.min(now, Clocks.orNever(state.round().clocks().endsAt()) - 1);
        RoundState next = state;
        while (next.turnDeadline() <= until && !finished(next)) {
            long due = next.turnDeadline();
            next = next.each(player -> {
                Life life = Life.of(player);
                return player.deadline() == due ? withClock(player, life, life.until(), life.until()) : player;
            });
        }
        return List.of(new RoundEvent(EventType.TIMED_OUT, null, next));
    }

    @Override
    public List<RoundEvent> resign(RoundState state, Player player, long now) {
        Player quit = player.after(player.board().withStatus(Status.QUIT));
        return List.of(new RoundEvent(EventType.RESIGNED, player.id(), state.with(quit)));
    }

    /** The clock has gone on running while they were out of the room. */
    @Override
    public Player readmit(RoundState state, Player player, long now) {
        Life life = Life.of(player);
        return life.down()
                ? player.withOnTurn(true)
                : withClock(player.withOnTurn(true), life, life.until(), life.played(now));
    }

    @Override
    public RoundState settled(RoundState state) {
        List<Player> ring = state.round().over() ? List.of() : standing(state);
        Map<String, String> targets = new HashMap<>();
        for (int place = 0; place < ring.size() && ring.size() > 1; place++) {
            targets.put(
                    ring.get(place).id(), ring.get((place + 1) % ring.size()).id());
        }
        return state.each(player -> player.withDetails(Life.of(player).withTarget(targets.get(player.id()))));
    }

    @Override
    public RoundState concluded(RoundState state) {
        boolean decided = standing(state).size() == 1;
        int reached = state.players().stream()
                .mapToInt(player -> player.board().past().size() + 1)
                .max()
                .orElseThrow();
        return settled(state.with(state.round()
                        .withPuzzle(new Arena(List.copyOf(arena(state).puzzles().subList(0, reached)), List.of())))
                .each(player -> {
                    boolean won = Life.of(player).alone()
                            ? player.open() && player.board().solvedCount() > 0
                            : decided && stands(player);
                    return won ? player.after(player.board().withStatus(Status.SOLVED)) : player;
                }));
    }

    @Override
    public boolean finished(RoundState state) {
        return standing(state).size() < Math.min(2, state.players().size());
    }

    @Override
    public boolean earnsRank(Player player, Round round) {
        return round.over() && !player.is(Status.QUIT) && (!Life.of(player).alone() || player.is(Status.SOLVED));
    }

    /** If the host or the round's clock ends it early, those who still stand rank by the time that they have left. */
    @Override
    public Comparator<Player> ranking(Round round) {
        return Comparator.comparing(Life::of, Comparator.comparing(Life::down).thenComparingInt(life -> -life.until()));
    }

    @Override
    public List<Integer> progress(Player player, Round round) {
        Life life = Life.of(player);
        return List.of(life.down() ? 0 : 1, life.until());
    }

    @Override
    public boolean holdsPlace(Player player, Round round) {
        return !player.is(Status.QUIT);
    }

    @Override
    public List<Feat> feats(Player player, List<Player> players) {
        long knockdowns = players.stream()
                .flatMap(rival -> Life.of(rival).falls().stream())
                .filter(fall -> player.id().equals(fall.by()))
                .count();
        return List.of(new Feat("knockdowns", (int) knockdowns));
    }

    @Override
    public RivalsSee defaultRivalsSee() {
        return RivalsSee.RESULTS;
    }

    private static boolean stands(Player player) {
        return player.open() && !Life.of(player).down();
    }

    /** In the order of the ring. */
    private static List<Player> standing(RoundState state) {
        return state.players().stream()
                .filter(BattlePace::stands)
                .sorted(Comparator.comparingInt(player -> Life.of(player).ringPlace()))
                .toList();
    }

    private static int fullMillis(RoundState state) {
        return state.settings().get(BattleGame.LIFE_SECONDS) * 1000;
    }

    private static Arena arena(RoundState state) {
        return (Arena) state.round().puzzle();
    }
}
