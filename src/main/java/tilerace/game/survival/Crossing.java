package tilerace.game.survival;

import tilerace.game.Puzzle;
import tilerace.game.bridge.Bridge;

/**
 * A bridge, and how far the group has come on it.
 *
 * @param panels the panel that holds at each step
 * @param step the step being picked, from 1; once the round is over, the last that was opened
 * @param pot the points that those whose panel holds at this step will share
 * @param revealed how many steps everybody has been shown
 */
public record Crossing(String panels, int step, int pot, int revealed) implements Puzzle {
    /** What each step adds to the pot, for each board in the round. */
    static final int POINTS_PER_BOARD = 10;

    /** @param path the panel that held at each step that has been revealed */
    public record Progress(int step, int pot, String path) implements Shown {}

    public static Crossing of(Bridge bridge) {
        return new Crossing(bridge.panels(), 0, 0, 0);
    }

    @Override
    public Progress shown() {
        return new Progress(step, pot, panels.substring(0, revealed));
    }

    @Override
    public Solution solution() {
        return new Solution(panels, null, null);
    }

    String safePanel() {
        return panels.substring(step - 1, step);
    }

    boolean atLastStep() {
        return step == panels.length();
    }

    Crossing atNextStep(int boards) {
        return new Crossing(panels, step + 1, pot + POINTS_PER_BOARD * boards, revealed);
    }

    /** A pot that nobody has won carries over. */
    Crossing afterReveal(boolean won) {
        return new Crossing(panels, step, won ? 0 : pot, step);
    }
}
