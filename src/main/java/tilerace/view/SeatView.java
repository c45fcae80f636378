package tilerace.view;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Skill;
import tilerace.room.ClubRecord;
import tilerace.room.Sanction;
import tilerace.room.Seat;
import tilerace.round.Round;

public record SeatView(
        String id,
        String name,
        int score,
        @Nullable Integer team,
        @Nullable Boolean renamed,
        @Nullable Boolean kicked,
        @Nullable Boolean left,
        @Nullable Boolean bot,
        @Nullable Skill skill,
        @Nullable Boolean audience,
        @Nullable ClubRecordView record,
        @Nullable Boolean wordReady,
        @Nullable List<String> claims,
        @Nullable BoardView board) {

    /** {@code tries} is absent for a failure. */
    public record DayResult(String date, @Nullable Integer tries) {}

    /** A member's row in a club's table. */
    public record ClubRecordView(
            int played,
            int wins,
            int firsts,
            @Nullable Double meanTries,
            List<Integer> distribution,
            int streak,
            int bestStreak,
            @Nullable List<DayResult> recent) {
        static ClubRecordView of(ClubRecord record) {
            return new ClubRecordView(
                    record.played(),
                    record.wins(),
                    record.firsts(),
                    record.meanTries(),
                    record.distribution(),
                    record.streak(),
                    record.bestStreak(),
                    record.recent() == null
                            ? null
                            : record.recent().stream()
                                    .map(result -> new DayResult(
                                            LocalDate.ofEpochDay(result.day()).toString(), result.tries()))
                                    .toList());
        }
    }

    static List<SeatView> of(List<Seat> seats, Visibility visibility, @Nullable Round round) {
        return Lists.map(seats, seat -> of(seat, visibility, round));
    }

    private static SeatView of(Seat seat, Visibility visibility, @Nullable Round round) {
        return new SeatView(
                seat.id(),
                seat.name(),
                seat.score(),
                seat.team(),
                seat.sanction() == Sanction.RENAMED ? true : null,
                seat.sanction() == Sanction.KICKED ? true : null,
                seat.left() ? true : null,
                seat.bot() ? true : null,
                seat.skill(),
                seat.audience() ? true : null,
                seat.record() == null ? null : ClubRecordView.of(seat.record()),
                seat.wordReady() ? true : null,
                seat.left() || seat.claimed().waiting().isEmpty()
                        ? null
                        : seat.claimed().waiting(),
                seat.player() == null ? null : BoardView.of(seat.player(), visibility, round));
    }
}
