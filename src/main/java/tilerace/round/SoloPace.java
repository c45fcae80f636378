package tilerace.round;

import java.util.List;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Puzzle;
import tilerace.game.SoloGame;
import tilerace.game.Status;

/** A pace for any {@link SoloGame}. It says when a board may take a move, and the game says what the move does. */
public abstract class SoloPace implements Pace {
    private static final long SUSPENSE_MILLIS = 1000;

    final SoloGame game;

    SoloPace(SoloGame game) {
        this.game = game;
    }

    public static List<Pace> all(SoloGame game) {
        return List.of(new Race(game), new Turns(game), new Lockstep(game));
    }

    @Override
    public List<Integer> progress(Player player, Round round) {
        return RoundSettings.showsResults(round.settings()) ? List.of(game.progress(player.board())) : List.of();
    }

    Player afterMove(RoundState state, Player player, AcceptedMove move, long now) {
        Puzzle puzzle = state.round().puzzle().forPlayer(player.id());
        Board played = game.play(move, player.board(), puzzle.facedBy(player.board()), state.settings(), now);
        Player moved = player.withMisses(0).after(puzzle.afterMove(played));
        return played.status() == Status.SOLVED
                ? moved.withArrival(
                        state.players().stream().mapToInt(Player::arrival).max().orElseThrow() + 1)
                : moved;
    }

    Player afterMiss(RoundState state, Player player, long now) {
        int misses = player.misses() + 1;
        boolean quits = misses >= MISSES_TO_QUIT;
        // Someone who is out is not given a new try first.
        Board board = quits && player.is(Status.FALLEN)
                ? player.board()
                : game.miss(player.board(), state.round().puzzle(), now);
        return player.withMisses(misses).after(quits && board.status().open() ? board.withStatus(Status.QUIT) : board);
    }

    /** When the next turn's clock starts after a move. Screens hold back the result of a walk's step for a moment. */
    long afterSuspense(long now) {
        return game.triesAreWalks() ? now + SUSPENSE_MILLIS : now;
    }
}
