package tilerace.game.survival;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Puzzle;
import tilerace.game.Skill;
import tilerace.game.bridge.Direction;

/** Decides when to dare. No step is ever known in advance, so skill is only in weighing the pot against a life. */
final class SurvivalBot implements Bot {
    private static final double EASY_DARES = 0.8;
    private static final double NORMAL_DARES = 0.7;
    private static final double RICH_SHARE = 1.5;
    private static final int STEPS_PER_LIFE = 2;
    // People are still watching the last reveal for this long.
    private static final int REVEAL_MILLIS = 2500;

    private final Skill skill;
    private final int steps;
    private final RandomGenerator random;
    private Crossing.Progress progress;
    private List<Board> rivals = List.of();

    SurvivalBot(Skill skill, Crossing.Progress progress, int steps, RandomGenerator random) {
        this.skill = skill;
        this.progress = progress;
        this.steps = steps;
        this.random = random;
    }

    @Override
    public void survey(Puzzle.@Nullable Shown puzzle, List<Board> others) {
        progress = (Crossing.Progress) requireNonNull(puzzle);
        rivals = others;
    }

    @Override
    public String choose(Board own) {
        Stake stake = Stake.of(own);
        boolean dares = switch (skill) {
            case EASY -> random.nextDouble() < EASY_DARES;
            case NORMAL -> (stake.lives() > 1 || pointsBehind(stake) >= 0) && random.nextDouble() < NORMAL_DARES;
            case HARD -> worthDaring(stake);
        };
        return dares ? Direction.drawn(random).letter() : SurvivalGame.WAIT;
    }

    @Override
    public Pause pause(Board own) {
        int reveal = own.moves().isEmpty() ? 0 : REVEAL_MILLIS;
        return new Pause(reveal + 1000, reveal + 2500);
    }

    /** Spends its spare lives on the steps that pay most, and its last one only to catch up. */
    private boolean worthDaring(Stake own) {
        int stepsLeft = steps - progress.step() + 1;
        int spareLives = own.lives() - 1;
        // The others are thought to dare half of the time, and half of those hold.
        double sharers =
                1 + rivals.stream().filter(rival -> rival.status().open()).count() / 4.0;
        double share = progress.pot() / sharers;
        if (spareLives > 0) {
            double usualShare = Crossing.POINTS_PER_BOARD * (rivals.size() + 1) / (1 + rivals.size() / 4.0);
            return stepsLeft <= spareLives * STEPS_PER_LIFE + 1 || share > usualShare * RICH_SHARE;
        }
        int behind = pointsBehind(own);
        return behind >= 0 && (stepsLeft <= STEPS_PER_LIFE || share > behind);
    }

    /** Negative for the leader. A bot that is alone has nobody to stay ahead of, and goes on daring. */
    private int pointsBehind(Stake own) {
        return rivals.stream().mapToInt(rival -> Stake.of(rival).points()).max().orElse(own.points()) - own.points();
    }
}
