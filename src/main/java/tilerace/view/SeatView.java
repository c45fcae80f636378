package tilerace.view;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Skill;
import tilerace.room.ClubRecord;
import tilerace.room.Member;
import tilerace.room.Seat;
import tilerace.round.Round;

/** @param flags those that are set, such as {@code left} and a mode's own marks, each sent as a field that is true */
public record SeatView(
        String id,
        String name,
        int score,
        @JsonUnwrapped Seat.@Nullable Winnings winnings,
        @Nullable Integer team,
        @Nullable Skill skill,
        @Nullable ClubRecordView record,
        @Nullable List<String> claims,
        @Nullable BoardView board,
        @JsonAnyGetter Map<String, Boolean> flags) {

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
            List<DayResult> recent = Lists.map(
                    record.recent(),
                    result -> new DayResult(LocalDate.ofEpochDay(result.day()).toString(), result.tries()));
            return new ClubRecordView(
                    record.played(),
                    record.wins(),
                    record.firsts(),
                    record.meanTries(),
                    record.distribution(),
                    record.streak(),
                    record.bestStreak(),
                    recent.isEmpty() ? null : recent);
        }
    }

    static List<SeatView> of(List<Seat> seats, Visibility visibility, @Nullable Round round) {
        return Lists.map(seats, seat -> of(seat, visibility, round));
    }

    private static SeatView of(Seat seat, Visibility visibility, @Nullable Round round) {
        Member member = seat.member();
        return new SeatView(
                seat.guest(),
                seat.name(),
                member.hidden() ? 0 : member.score(),
                member.hidden() ? null : seat.winnings(),
                member.team(),
                member.skill(),
                member.record() == null ? null : ClubRecordView.of(member.record()),
                seat.claims().isEmpty() ? null : seat.claims(),
                seat.player() == null ? null : BoardView.of(seat.player(), visibility, round),
                flags(seat));
    }

    private static Map<String, Boolean> flags(Seat seat) {
        Map<String, Boolean> flags = new TreeMap<>();
        if (seat.member().hidden() || seat.member().renamed()) {
            flags.put(seat.member().hidden() ? "kicked" : "renamed", true);
        }
        if (seat.left()) {
            flags.put("left", true);
        }
        if (!seat.person()) {
            flags.put(seat.bot() ? "bot" : "audience", true);
        }
        seat.marks().forEach(mark -> flags.put(mark, true));
        return flags;
    }
}
