package tilerace.room.rules;

import java.time.LocalDate;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.room.Reason;
import tilerace.room.format.RoomFormat;

/** Checks the {@code date} setting, the only one whose values depend on when they are chosen. */
final class PastDates {
    private PastDates() {}

    /** A date that has not come would give away a word of the day. */
    static Settings checked(Settings settings, GameCatalog catalog, long now) {
        settings.find(Setting.DATE).ifPresent(date -> {
            if (!RoomFormat.of(settings).takesDate() || !catalog.game(settings).dealsDaily(settings)) {
                throw Reason.BAD_SETTINGS_DATE.refusal();
            }
            LocalDate today = settings.dateAt(now);
            if (!LocalDate.parse(date).isBefore(today)) {
                throw Reason.BAD_SETTINGS_DATE_AHEAD.refusal(today);
            }
        });
        return settings;
    }
}
