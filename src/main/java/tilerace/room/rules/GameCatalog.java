package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Game;
import tilerace.game.OwnWordRules;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.room.Reason;
import tilerace.room.Refusals;
import tilerace.room.RoomSettings;
import tilerace.room.format.RoomFormat;
import tilerace.round.AudienceSees;
import tilerace.round.Pace;
import tilerace.round.RoundSettings;

/** The games on offer, and the settings that a room may have. */
public final class GameCatalog {
    private final Map<String, Game> games = new LinkedHashMap<>();
    private final Map<String, Setting<?>> fields = new LinkedHashMap<>();
    private final ZoneId zone;

    public GameCatalog(List<Game> offered, ZoneId zone) {
        this.zone = zone;
        offered.forEach(game -> games.put(game.name(), game));
        Stream.of(
                        List.<Setting<?>>of(Setting.choice(
                                RoomSettings.GAME.name(), games.keySet().toArray(String[]::new))),
                        RoundSettings.ALL,
                        offered.stream()
                                .flatMap(game -> game.settings().stream())
                                .toList(),
                        List.<Setting<?>>of(Setting.ZONE, Setting.DATE, Setting.FAMILY_FRIENDLY),
                        RoomSettings.ALL)
                .flatMap(List::stream)
                .forEach(setting -> fields.put(setting.name(), setting));
    }

    public Game game(Settings settings) {
        return requireNonNull(games.get(settings.get(RoomSettings.GAME)));
    }

    /** A word may be set while the room plays another game. */
    OwnWordRules ownWordRules() {
        return games.values().stream()
                .flatMap(game -> game.ownWordRules().stream())
                .findFirst()
                .orElseThrow();
    }

    /** The host's choices after a request, in which {@code null} unsets a field. */
    Map<String, Object> choose(Map<String, Object> chosen, Map<String, @Nullable Object> request) {
        Map<String, Object> next = new TreeMap<>(chosen);
        request.forEach((name, value) -> {
            Setting<?> setting = fields.get(name);
            if (setting == null) {
                throw Reason.BAD_SETTINGS_UNKNOWN.refusal(Refusals.quoted(name));
            }
            if (value == null) {
                next.remove(name);
            } else if (setting.accepts(value)) {
                next.put(name, setting.equals(RoomSettings.TITLE) ? Names.acceptTitle((String) value) : value);
            } else {
                throw Reason.BAD_SETTINGS_VALUE.refusal(name, setting.allowed());
            }
        });
        return next;
    }

    /** Fills in what the host never set, from the game and the pace. */
    Settings inEffect(Map<String, Object> chosen) {
        if (!chosen.containsKey(RoomSettings.GAME.name())) {
            throw Reason.BAD_SETTINGS_GAME.refusal(String.join(", ", games.keySet()));
        }
        Game game = game(new Settings(chosen));
        Map<String, Object> values = new LinkedHashMap<>(fallbacks().values());
        values.put(Setting.ZONE.name(), zone.getId());
        values.putAll(game.defaults());
        values.putAll(chosen);
        Settings settings = new Settings(values);
        if (settings.get(RoundSettings.PACE) == Pace.SURVIVAL && game.survival().isEmpty()) {
            throw Reason.BAD_SETTINGS_SURVIVAL.refusal();
        }
        if (settings.find(RoomSettings.TITLE).filter(settings::forbids).isPresent()) {
            throw Reason.BAD_SETTINGS_TITLE_RUDE.refusal();
        }
        RoomFormat format = RoomFormat.of(settings);
        if (format.asynchronous() && settings.get(RoundSettings.AUDIENCE_SEES) == AudienceSees.MOVES) {
            throw Reason.BAD_SETTINGS_AUDIENCE_SEES.refusal();
        }
        if (!chosen.containsKey(RoundSettings.RIVALS_SEE.name())) {
            settings = settings.with(
                    RoundSettings.RIVALS_SEE, format.pace(settings).defaultRivalsSee(game));
        }
        return format.enforce(game.enforce(settings, chosen.keySet()), game);
    }

    /** Every setting, with the value that it has in a room stored before it existed. */
    public Settings fallbacks() {
        Map<String, Object> values = new LinkedHashMap<>();
        fields.forEach((name, setting) -> values.compute(name, (unused, none) -> setting.fallback()));
        return new Settings(values);
    }
}
