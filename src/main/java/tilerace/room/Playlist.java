package tilerace.room;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilerace.round.RoundSettings;

/** A game night's rounds. Each entry has the settings that its round lays over the room's. */
public record Playlist(List<Map<String, Object>> entries) {
    public static final int MOST_ENTRIES = 20;

    /** Null unless the JSON value has a playlist's shape. What the entries say is checked when it is set. */
    @SuppressWarnings("unchecked") // The keys of a JSON object are strings.
    static @Nullable Playlist parse(Object value) {
        return value instanceof List<?> list
                        && !list.isEmpty()
                        && list.size() <= MOST_ENTRIES
                        && list.stream().allMatch(Playlist::isEntry)
                ? new Playlist((List<Map<String, Object>>) list)
                : null;
    }

    private static boolean isEntry(@Nullable Object value) {
        return value instanceof Map<?, ?> entry
                && entry.get(RoomSettings.GAME.name()) instanceof String
                && entry.get(RoundSettings.PACE.name()) instanceof String;
    }

    /** Counted from 1, as rounds are. */
    public Map<String, Object> entry(int number) {
        return entries.get(number - 1);
    }
}
