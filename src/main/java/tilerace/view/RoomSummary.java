package tilerace.view;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Daily;
import tilerace.game.Settings;
import tilerace.game.Status;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.Round;
import tilerace.round.Schedule;

/**
 * A room in a few facts, for a guest's list and for a link's preview. The room's clocks may not have been looked at
 * for days, so what has ended since is worked out here: a club's round of an earlier day is left out.
 *
 * @param names the first few of the seated
 * @param done how many of the seated have finished their boards
 * @param latest the last of the others to finish
 * @param claims how many claims wait for this guest's answer
 */
public record RoomSummary(
        String code,
        @Nullable String title,
        String game,
        boolean club,
        boolean challenge,
        Settings settings,
        boolean hosting,
        boolean owning,
        boolean longLived,
        @Nullable String name,
        int players,
        List<String> names,
        @Nullable Integer round,
        boolean playing,
        @Nullable Long endsAt,
        @Nullable Daily daily,
        int done,
        @Nullable Finish latest,
        @Nullable BoardView board,
        SeatView.@Nullable ClubRecordView record,
        int claims) {

    private static final int NAMES_SHOWN = 4;

    /** Any viewer may see a board's status and tries. */
    public record Finish(String name, Status status, int tries) {}

    public static RoomSummary of(Room room, @Nullable String guest, long now) {
        RoomState state = room.state();
        Settings settings = state.settings();
        long today = settings.dateAt(now).toEpochDay();
        Round round = state.round() == null || isEarlierDay(state.round(), today, now) ? null : state.round();
        boolean playing = round != null && !hasEnded(round, now);
        Visibility visibility = Visibility.of(room, guest);
        Optional<Seat> own = guest == null
                ? Optional.empty()
                : state.occupied(guest)
                        .flatMap(
                                seat -> visibility.seats(List.of(seat)).stream().findFirst());
        List<Seat> done = state.seated().stream()
                .filter(seat ->
                        round != null && seat.player() != null && !seat.player().open())
                .toList();
        boolean hosting = state.hosts().includes(guest);
        boolean owning = state.owner().equals(guest);
        return new RoomSummary(
                room.code(),
                settings.find(RoomSettings.TITLE).orElse(null),
                settings.get(RoomSettings.GAME),
                settings.get(RoomSettings.CLUB),
                settings.get(RoomSettings.CHALLENGE),
                settings,
                hosting,
                owning,
                state.longLived(),
                own.map(Seat::name).orElse(null),
                state.seated().size(),
                visibility.seats(state.seated()).stream()
                        .limit(NAMES_SHOWN)
                        .map(Seat::name)
                        .toList(),
                round == null ? null : round.number(),
                playing,
                playing ? requireNonNull(round).clocks().endsAt() : null,
                round == null ? null : round.puzzle().daily(),
                done.size(),
                latest(visibility.seats(done), guest),
                own.filter(seat -> round != null)
                        .map(Seat::player)
                        .map(player -> BoardView.of(player, visibility, round))
                        .orElse(null),
                own.map(seat -> seat.member().record())
                        .map(record -> SeatView.ClubRecordView.of(record.asOf(today)))
                        .orElse(null),
                owning
                        ? state.seated().stream()
                                .mapToInt(seat -> seat.claims().size())
                                .sum()
                        : 0);
    }

    private static boolean isEarlierDay(Round round, long today, long now) {
        return round.schedule() instanceof Schedule.Day day && day.day() < today && hasEnded(round, now);
    }

    private static boolean hasEnded(Round round, long now) {
        Long endsAt = round.clocks().endsAt();
        return round.over() || (endsAt != null && endsAt <= now && round.pausedAt() == null);
    }

    private static @Nullable Finish latest(List<Seat> done, @Nullable String guest) {
        return done.stream()
                .filter(seat ->
                        !seat.guest().equals(guest) && !boardOf(seat).moves().isEmpty())
                .max(Comparator.comparingLong(
                        seat -> boardOf(seat).lastMove().orElseThrow().at()))
                .map(seat -> new Finish(
                        seat.name(), boardOf(seat).status(), boardOf(seat).tries()))
                .orElse(null);
    }

    private static Board boardOf(Seat seat) {
        return requireNonNull(seat.player()).board();
    }
}
