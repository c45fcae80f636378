package tilerace.view;

import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.game.Puzzle;
import tilerace.game.Settings;
import tilerace.round.Clocks;
import tilerace.round.Crossing;
import tilerace.round.Round;
import tilerace.round.Series;

/** A live round is a type of its own, with no field that could hold the secret. */
public sealed interface RoundView {
    record Live(
            int number,
            String state,
            Settings settings,
            long startsAt,
            @Nullable Boolean paused,
            @Nullable Long pausedAt,
            @Nullable Long endsAt,
            @Nullable Long turnEndsAt,
            @Nullable Day daily,
            @Nullable Place series,
            @Nullable Integer step,
            @Nullable Integer pot,
            @Nullable String path,
            @Nullable PuzzleView puzzle,
            @Nullable String setter)
            implements RoundView {
        /** The settings that the game plays this round by. */
        public Settings gameSettings() {
            return puzzle == null ? settings : Puzzle.inForce(settings, puzzle.language(), puzzle.length());
        }
    }

    record Over(
            int number,
            String state,
            Settings settings,
            long startsAt,
            @Nullable Boolean paused,
            @Nullable Long pausedAt,
            @Nullable Long nextAt,
            @Nullable Day daily,
            @Nullable Place series,
            @Nullable Integer step,
            @Nullable Integer pot,
            @Nullable String path,
            String solution,
            @Nullable PuzzleView puzzle,
            @Nullable String setter,
            @Nullable String spelling,
            @Nullable String meaning)
            implements RoundView {}

    record Day(String date, long day) {
        static @Nullable Day of(@Nullable Daily daily) {
            return daily == null ? null : new Day(daily.date(), daily.day());
        }
    }

    record Place(int number, int of) {
        static @Nullable Place of(@Nullable Series series) {
            return series == null ? null : new Place(series.number(), series.of());
        }
    }

    static @Nullable RoundView of(@Nullable Round round) {
        if (round == null) {
            return null;
        }
        Clocks clocks = round.clocks();
        Settings settings = round.settings();
        Day day = Day.of(round.daily());
        Place place = Place.of(round.series());
        Boolean paused = round.pausedAt() == null ? null : true;
        Crossing crossing = round.crossing();
        Integer step = crossing == null ? null : crossing.step();
        Integer pot = crossing == null ? null : crossing.pot();
        String path = crossing == null ? null : crossing.path();
        Puzzle puzzle = round.puzzle();
        String setter = puzzle == null ? null : puzzle.setter();
        return round.over()
                ? new Over(
                        round.number(),
                        "over",
                        settings,
                        clocks.startsAt(),
                        paused,
                        round.pausedAt(),
                        clocks.nextAt(),
                        day,
                        place,
                        step,
                        pot,
                        path,
                        round.secret(),
                        PuzzleView.of(puzzle),
                        setter,
                        puzzle == null ? null : puzzle.spelling(),
                        puzzle == null ? null : puzzle.meaning())
                : new Live(
                        round.number(),
                        "playing",
                        settings,
                        clocks.startsAt(),
                        paused,
                        round.pausedAt(),
                        clocks.endsAt(),
                        clocks.turnEndsAt(),
                        day,
                        place,
                        step,
                        pot,
                        path,
                        PuzzleView.of(puzzle),
                        setter);
    }
}
