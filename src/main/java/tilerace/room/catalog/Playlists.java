package tilerace.room.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.room.HostChoices;
import tilerace.room.Playlist;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

/** Works out the settings of a playlist's rounds, by laying each entry over what the host has chosen for the room. */
public final class Playlists {
    /** An entry may set the length of the break before it, and nothing else of the room's. */
    private static final Set<String> OF_THE_ROOM = Stream.concat(
                    RoomSettings.ALL.stream().filter(setting -> !setting.equals(RoomSettings.PAUSE_SECONDS)),
                    Stream.of(Setting.ZONE, Setting.DATE, Setting.FAMILY_FRIENDLY))
            .map(Setting::name)
            .collect(Collectors.toUnmodifiableSet());

    private Playlists() {}

    /**
     * Checks each entry, and passes the settings of every round that it could lead to through a further check.
     *
     * @throws Refusal which names the entry
     */
    public static void check(ModeCatalog catalog, Map<String, Object> chosen, Consumer<Settings> further) {
        List<Map<String, Object>> entries = new Settings(chosen)
                .find(RoomSettings.PLAYLIST)
                .map(Playlist::entries)
                .orElse(List.of());
        for (int index = 0; index < entries.size(); index++) {
            try {
                requireRoundSettings(entries.get(index));
                settingsOf(catalog, catalog.choose(chosen, new HashMap<>(entries.get(index))))
                        .forEach(further);
            } catch (Refusal refusal) {
                throw refusal.within("BAD_SETTINGS.playlistEntry", index + 1);
            }
        }
    }

    private static void requireRoundSettings(Map<String, Object> entry) {
        entry.forEach((name, value) -> {
            if (OF_THE_ROOM.contains(name)) {
                throw ErrorCode.BAD_SETTINGS.because("playlistRoom").refusal(name);
            }
            if (value == null) {
                throw ErrorCode.BAD_SETTINGS.because("playlistNull").refusal();
            }
        });
    }

    /** The next round's settings, followed by those to use if its dealer has nothing to deal. */
    public static List<Settings> next(ModeCatalog catalog, RoomState state) {
        Map<String, Object> entry = catalog.format(state.settings()).nextSettings(state);
        return entry.isEmpty()
                ? List.of(state.settings())
                : settingsOf(catalog, laidOver(state.part(HostChoices.class).settings(), entry));
    }

    private static List<Settings> settingsOf(ModeCatalog catalog, Map<String, Object> chosen) {
        Settings settings = catalog.inEffect(chosen);
        List<Settings> all = new ArrayList<>(List.of(settings));
        Map<String, Object> substitute = catalog.mode(settings).dealer().substitute(settings);
        if (!substitute.isEmpty()) {
            all.add(catalog.inEffect(laidOver(chosen, substitute)));
        }
        return all;
    }

    private static Map<String, Object> laidOver(Map<String, Object> below, Map<String, Object> above) {
        Map<String, Object> both = new TreeMap<>(below);
        both.putAll(above);
        return both;
    }
}
