package tilerace.room.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tilerace.game.Feat;
import tilerace.game.Settings;
import tilerace.game.Status;
import tilerace.room.Playlist;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.mode.Mode;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;

/** A series with a round for each entry of a playlist, scored so that everybody stays in the running. */
final class GameNight extends SeriesFormat {
    private static final int LAST_ROUND_FACTOR = 2;

    @Override
    public Settings enforce(Settings settings, Mode mode) {
        if (settings.get(RoomSettings.CLUB) || settings.get(RoomSettings.CHALLENGE)) {
            throw ErrorCode.BAD_SETTINGS.because("playlistFormat").refusal();
        }
        return settings.with(
                RoomSettings.ROUNDS,
                settings.get(RoomSettings.PLAYLIST).entries().size());
    }

    @Override
    public Map<String, Object> nextSettings(RoomState state) {
        Playlist playlist = state.settings().get(RoomSettings.PLAYLIST);
        return playlist.entry(nextNumber(state));
    }

    @Override
    public RoomState scored(RoomState state, Mode mode) {
        return rescheduled(state.eachSeat(seat -> {
            int points = points(seat, state);
            List<Feat> feats = new ArrayList<>(seat.member().feats());
            feats.addAll(feats(seat, state, mode));
            return seat.withWinnings(new Seat.Winnings(points, null))
                    .changing(
                            member -> member.withScore(member.score() + points).withFeats(Feat.totals(feats)));
        }));
    }

    @Override
    public RoomState rescheduled(RoomState state) {
        Round round = requireNonNull(state.round());
        if (round.series() == null) {
            return state;
        }
        if (round.series().finished()) {
            return Awards.given(state);
        }
        Settings next = state.settings().with(nextSettings(state));
        return state.withRound(
                round.withNext(new Round.Next(next.get(RoomSettings.GAME), next.get(RoundSettings.PACE))));
    }

    /** The setter gets the mean, so that having one's puzzle drawn is neither a prize nor a loss. */
    private static int points(Seat seat, RoomState state) {
        if (requireNonNull(state.round()).wasSetBy(seat.guest())) {
            return (int) Math.round(state.players().stream()
                    .mapToInt(player -> points(player, state))
                    .average()
                    .orElse(0));
        }
        return seat.player() == null ? 0 : points(seat.player(), state);
    }

    private static int points(Player player, RoomState state) {
        boolean last = requireNonNull(requireNonNull(state.round()).series()).finished();
        int points = Math.max(player.points(state.players().size()), player.acted() ? 1 : 0);
        return last ? points * LAST_ROUND_FACTOR : points;
    }

    private static List<Feat> feats(Seat seat, RoomState state, Mode mode) {
        if (requireNonNull(state.round()).wasSetBy(seat.guest())) {
            long stumped = state.players().stream()
                    .filter(player -> player.acted() && !player.is(Status.SOLVED))
                    .count();
            return List.of(new Feat("stumped", (int) stumped));
        }
        Player player = seat.player();
        if (player == null || !player.acted()) {
            return List.of();
        }
        List<Feat> feats =
                new ArrayList<>(mode.game().feats(player.board(), state.round().settings()));
        feats.addAll(mode.pace().feats(player, state.players()));
        feats.add(new Feat("wins", Integer.valueOf(1).equals(player.rank()) ? 1 : 0));
        return feats;
    }
}
