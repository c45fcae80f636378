package tilerace.game.survival;

import static java.util.Objects.requireNonNull;

import tilerace.game.Board;

/** What a player has to lose. */
public record Stake(int lives, int points) implements Board.Details {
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

    Stake halved() {
        return new Stake(lives, points / 2);
    }
}
