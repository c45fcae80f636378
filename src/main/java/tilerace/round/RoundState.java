package tilerace.round;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import tilerace.game.Board;
import tilerace.game.Game;
import tilerace.game.Lists;
import tilerace.game.Settings;
import tilerace.game.Status;

/** A round with its game and its players in seat order: everything that a pace decides from. */
public record RoundState(Game game, Round round, List<Player> players) {
    static final int MISSES_TO_QUIT = 2;
    private static final long SUSPENSE_MILLIS = 1000;

    Settings settings() {
        return round.settings();
    }

    public Map<String, Player> playersById() {
        Map<String, Player> byId = new HashMap<>();
        players.forEach(player -> byId.put(player.id(), player));
        return byId;
    }

    boolean any(Predicate<Player> test) {
        for (Player player : players) {
            if (test.test(player)) {
                return true;
            }
        }
        return false;
    }

    RoundState each(UnaryOperator<Player> change) {
        return new RoundState(game, round, Lists.map(players, change));
    }

    RoundState with(Player changed) {
        return each(player -> player.id().equals(changed.id()) ? changed : player);
    }

    RoundState with(Round next) {
        return new RoundState(game, next, players);
    }

    RoundState with(Clocks clocks) {
        return with(round.with(clocks));
    }

    /** When the next turn's clock starts after a move. Screens hold back the result of a walk's step for a moment. */
    long afterSuspense(long now) {
        return game.triesAreWalks() ? now + SUSPENSE_MILLIS : now;
    }

    /** A lone player keeps nobody waiting, so has no turn clock. */
    RoundState withNewTurn(long now) {
        int seconds = players.size() > 1 ? settings().get(RoundSettings.TURN_SECONDS) : 0;
        return with(round.clocks().turnFrom(now, seconds));
    }

    Player afterMove(Player player, String move, long now) {
        Board board = game.play(round.secret(), player.board(), move, now);
        Player moved = counted(
                player.with(round.puzzle() == null ? board : round.puzzle().spelled(board), 0));
        return moved.is(Status.SOLVED)
                ? moved.arrived(players.stream().mapToInt(Player::arrival).max().orElseThrow() + 1)
                : moved;
    }

    /** The count is stored with the board, so it is made once for each move, however many watch and on whichever node. */
    Player counted(Player player) {
        return settings().get(RoundSettings.AUDIENCE_SEES) == AudienceSees.MOVES
                ? game.answersLeft(player.board(), round.gameSettings())
                        .map(player::withWordsLeft)
                        .orElse(player)
                : player;
    }

    Player afterMiss(Player player, long now) {
        int misses = player.misses() + 1;
        boolean quits = misses >= MISSES_TO_QUIT;
        // Someone who is out is not given a new try first.
        Board board =
                quits && player.is(Status.FALLEN) ? player.board() : game.miss(round.secret(), player.board(), now);
        return player.with(quits && board.status().open() ? board.with(Status.QUIT) : board, misses);
    }

    List<Player> solvers() {
        return players.stream().filter(player -> player.is(Status.SOLVED)).toList();
    }
}
