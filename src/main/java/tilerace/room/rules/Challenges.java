package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Board;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.room.RoomSettings;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.mode.Mode;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.round.SoloPace;
import tilerace.text.ErrorCode;

/** Turns a board that someone has finished into a challenge on the same puzzle. */
public final class Challenges {
    private static final int SEATS = 100;

    private Challenges() {}

    /** The settings of a room that repeats the round's puzzle under the same rules. */
    public static Map<String, @Nullable Object> settingsFor(Round source, ModeCatalog catalog) {
        Settings played = source.settings();
        Mode mode = catalog.mode(played);
        if (source.seatsArePrivate()) {
            throw ErrorCode.BAD_SETTINGS.because("privateChallenge").refusal();
        }
        if (!(mode.pace() instanceof SoloPace)) {
            throw ErrorCode.BAD_SETTINGS.because("challengeMode").refusal();
        }
        Map<String, @Nullable Object> settings = new HashMap<>();
        // The language is also that of the link's preview, so every game keeps it.
        Stream.concat(
                        mode.game().settings().stream(),
                        Stream.of(RoomSettings.GAME, Setting.ZONE, Setting.FAMILY_FRIENDLY, Setting.LANGUAGE))
                .forEach(setting -> settings.put(setting.name(), played.values().get(setting.name())));
        settings.put(RoomSettings.CHALLENGE.name(), true);
        settings.put(RoomSettings.MAX_PLAYERS.name(), SEATS);
        return settings;
    }

    /**
     * Opens a new challenge with its host's finished board in it. The server sends it for them.
     *
     * @param boards each state of their board in turn, so that the replay and the review have every move
     */
    public record Repeat(Round source, String name, List<Board> boards) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            new Seating.Join(name, null).decide(draft, guest);
            RoundStarter.startOn(source, draft, guest);
            for (Board board : boards) {
                Player player =
                        requireNonNull(draft.state().seat(guest).orElseThrow().player());
                RunningRound.record(draft, RunningRound.referee(draft).copy(player, board));
            }
        }
    }
}
