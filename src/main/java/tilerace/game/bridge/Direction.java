package tilerace.game.bridge;

import java.util.random.RandomGenerator;

/** One of a step's two panels. */
public enum Direction {
    UP("U"),
    DOWN("D");

    private final String letter;

    Direction(String letter) {
        this.letter = letter;
    }

    static Direction of(String letter) {
        return UP.letter.equals(letter) ? UP : DOWN;
    }

    public static Direction drawn(RandomGenerator random) {
        return random.nextInt(2) == 1 ? UP : DOWN;
    }

    public String letter() {
        return letter;
    }

    Direction opposite() {
        return this == UP ? DOWN : UP;
    }
}
