package tilerace.game.survival;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import tilerace.game.Board;

/**
 * What a player has to lose.
 *
 * @param calls set once a player who is out has called a panel
 */
public record Stake(int lives, int points, @Nullable Calls calls) implements Board.Details {
    public record Calls(int made, int right) {}

    public Stake(int lives, int points) {
        this(lives, points, null);
    }

    static Stake of(Board board) {
        return (Stake) requireNonNull(board.details());
    }

    @Override
    public boolean shown(boolean seesResults, boolean inAudience) {
        return true;
    }

    @Override
    public Stake forfeited() {
        return new Stake(lives, 0);
    }

    Stake afterCall(boolean right) {
        Calls before = calls == null ? new Calls(0, 0) : calls;
        return new Stake(lives, points, new Calls(before.made() + 1, before.right() + (right ? 1 : 0)));
    }

    Stake halved() {
        return new Stake(lives, points / 2);
    }
}
