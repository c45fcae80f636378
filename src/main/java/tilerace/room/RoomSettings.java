package tilerace.room;

import java.util.List;
import tilerace.game.Setting;
import tilerace.game.Settings;

/** The settings that concern a room rather than a round. */
public final class RoomSettings {
    public static final Setting<String> GAME = Setting.text("game", "", name -> true, "");
    public static final Setting<Integer> MAX_PLAYERS = Setting.number("maxPlayers", 1, 100, 30);
    public static final Setting<Boolean> LISTED = Setting.flag("listed");
    public static final Setting<SeatAccess> SEATING = Setting.choice("seating", SeatAccess.OPEN);
    /** What seating was before it was locked, so that any of the host's pages can open it again. */
    public static final Setting<String> UNLOCKS_TO = Setting.choice("unlocksTo", "open", "invite");

    public static final Setting<Boolean> CLUB = Setting.flag("club");
    public static final Setting<Boolean> CHALLENGE = Setting.flag("challenge");
    private static final int WEEK = 7;
    /** How long a challenge stays open. */
    public static final Setting<Integer> DAYS = Setting.number("days", 1, 60, WEEK);
    /** The time of day in the room's zone at which a challenge closes. Without it, that is the time it opened at. */
    public static final Setting<String> DUE_TIME =
            Setting.optionalText("dueTime", text -> text.matches("([01]\\d|2[0-3]):[0-5]\\d"), "HH:MM");
    /** Whether the seated may read the owner's material. */
    public static final Setting<Boolean> STUDY = Setting.flag("study");

    public static final Setting<String> TITLE = Setting.optionalText("title", text -> true, "text");
    public static final Setting<Integer> TEAMS =
            Setting.number("teams", 0, n -> n == 0 || (n >= 2 && n <= 6), "0, 2–6");
    public static final Setting<Integer> ROUNDS = Setting.number("rounds", 0, 20, 0);
    public static final Setting<Integer> PAUSE_SECONDS = Setting.number("pauseSeconds", 2, 120, 10);
    public static final Setting<Playlist> PLAYLIST =
            new Setting<>("playlist", null, Playlist::parse, "1–" + Playlist.MOST_ENTRIES + " × {game, pace, …}");

    public static final List<Setting<?>> ALL = List.of(
            CLUB,
            CHALLENGE,
            DAYS,
            DUE_TIME,
            STUDY,
            MAX_PLAYERS,
            LISTED,
            SEATING,
            UNLOCKS_TO,
            ROUNDS,
            PAUSE_SECONDS,
            PLAYLIST,
            TITLE,
            TEAMS);

    /** Who may take a seat: the values of the {@code seating} setting. */
    public enum SeatAccess {
        OPEN,
        INVITE,
        LOCKED
    }

    private RoomSettings() {}

    /** Whether people play whenever they like, not together. The settings may change while such a round runs. */
    public static boolean asynchronous(Settings settings) {
        return settings.get(CLUB) || settings.get(CHALLENGE);
    }

    /** Such a challenge could otherwise expire, unvisited, while it is still open. */
    static boolean outlastsAWeek(Settings settings) {
        return settings.get(CHALLENGE) && settings.get(DAYS) > WEEK;
    }
}
