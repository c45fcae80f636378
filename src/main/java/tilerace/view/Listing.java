package tilerace.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Settings;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.RoomSettings.SeatAccess;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.live.Headcount;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.round.RoundSettings;
import tilerace.round.Schedule;

/** A room on the public list. */
public record Listing(
        String code,
        String game,
        String pace,
        boolean club,
        SeatAccess seating,
        int players,
        int maxPlayers,
        boolean playing,
        @Nullable String hostName,
        @Nullable String title,
        int watching,
        @Nullable Progress round) {
    /**
     * How far the running round is, from what every viewer may see.
     *
     * @param furthest the most moves on any board
     */
    public record Progress(int number, Schedule.@Nullable Series series, int boards, int done, int furthest) {
        static Progress of(RoomState state) {
            Round round = requireNonNull(state.round());
            List<Player> players = state.players();
            return new Progress(
                    round.number(),
                    round.series(),
                    players.size(),
                    (int) players.stream().filter(player -> !player.open()).count(),
                    players.stream()
                            .mapToInt(player -> player.board().moves().size())
                            .max()
                            .orElse(0));
        }
    }

    public static Listing of(Room room, Headcount headcount) {
        RoomState state = room.state();
        Settings settings = state.settings();
        Settings played = state.runningRound().map(Round::settings).orElse(settings);
        return new Listing(
                room.code(),
                played.get(RoomSettings.GAME),
                played.get(RoundSettings.PACE),
                settings.get(RoomSettings.CLUB),
                settings.get(RoomSettings.SEATING),
                state.seated().size(),
                settings.get(RoomSettings.MAX_PLAYERS),
                state.playing(),
                state.occupied(state.host())
                        .filter(seat -> !state.seatsArePrivate())
                        .map(Seat::name)
                        .orElse(null),
                settings.find(RoomSettings.TITLE).orElse(null),
                headcount.watching(),
                state.playing() ? Progress.of(state) : null);
    }
}
