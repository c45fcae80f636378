package tilerace.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.game.Sequence;
import tilerace.game.Settings;
import tilerace.room.CurrentClass;
import tilerace.round.Clocks;
import tilerace.round.Pauses;
import tilerace.round.Round;
import tilerace.round.Schedule;

/** A live round is a type of its own, with no field that could hold the secret. */
public sealed interface RoundView {
    /** What a round shows whether or not it is over. {@code puzzle} adds its mode's own fields. */
    record Common(
            int number,
            Settings settings,
            long startsAt,
            @Nullable Boolean paused,
            @Nullable Long pausedAt,
            @Nullable List<Pauses.Span> pauses,
            @Nullable Daily daily,
            Schedule.@Nullable Series series,
            @Nullable String setter,
            @JsonUnwrapped Puzzle.@Nullable Shown puzzle) {}

    record Live(
            String state,
            @JsonUnwrapped Common common,
            @Nullable Long endsAt,
            @Nullable Long turnEndsAt) implements RoundView {}

    /** The last round of an earlier class has no solution. A sequence has {@code solutions}, told in full in {@code answers}. */
    record Over(
            String state,
            @JsonUnwrapped Common common,
            @Nullable Long nextAt,
            Round.@Nullable Next next,
            @JsonUnwrapped Puzzle.@Nullable Solution solution,
            @Nullable List<String> solutions,
            @Nullable List<Puzzle.Solution> answers)
            implements RoundView {}

    static @Nullable RoundView of(@Nullable Round round) {
        if (round == null) {
            return null;
        }
        Clocks clocks = round.clocks();
        Puzzle puzzle = round.puzzle();
        var common = new Common(
                round.number(),
                round.settings(),
                clocks.startsAt(),
                round.pausedAt() == null ? null : true,
                round.pausedAt(),
                round.pauses() == null || round.pauses().past().isEmpty()
                        ? null
                        : round.pauses().past(),
                puzzle.daily(),
                round.series(),
                round.setter(),
                puzzle.shown());
        if (!round.over()) {
            return new Live("playing", common, clocks.endsAt(), clocks.turnEndsAt());
        }
        Round.Next next = clocks.nextAt() == null ? null : round.next();
        if (puzzle instanceof Sequence sequence) {
            List<Puzzle.Solution> answers = sequence.solutions();
            return new Over(
                    "over",
                    common,
                    clocks.nextAt(),
                    next,
                    null,
                    Lists.map(answers, Puzzle.Solution::solution),
                    answers);
        }
        return new Over(
                "over",
                common,
                clocks.nextAt(),
                next,
                puzzle instanceof CurrentClass.Withheld ? null : puzzle.solution(),
                null,
                null);
    }
}
