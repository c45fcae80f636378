package tilerace.room.catalog;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.room.RoomSettings;
import tilerace.room.RoomSettings.SeatAccess;
import tilerace.room.format.RoomFormat;
import tilerace.room.mode.Dealer;
import tilerace.room.mode.Mode;
import tilerace.round.AudienceSees;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;
import tilerace.text.Names;
import tilerace.text.Refusals;

/** The modes on offer, and the settings that a room may have. */
public final class ModeCatalog {
    private final Map<String, Map<String, Mode>> byGameAndPace = new LinkedHashMap<>();
    private final Map<String, Setting<?>> fields = new LinkedHashMap<>();
    private final List<Dealer> dealers;
    private final ZoneId zone;

    public ModeCatalog(List<Mode> modes, ZoneId zone) {
        this.zone = zone;
        this.dealers = modes.stream().map(Mode::dealer).distinct().toList();
        modes.forEach(mode -> byGameAndPace
                .computeIfAbsent(mode.game().name(), game -> new LinkedHashMap<>())
                .put(mode.pace().name(), mode));
        Stream.of(
                        Stream.of(
                                choice(
                                        RoomSettings.GAME,
                                        modes.stream().map(mode -> mode.game().name())),
                                choice(
                                        RoundSettings.PACE,
                                        modes.stream().map(mode -> mode.pace().name()))),
                        RoundSettings.ALL.stream(),
                        modes.stream().flatMap(mode -> mode.game().settings().stream()),
                        Stream.of(Setting.ZONE, Setting.DATE, Setting.FAMILY_FRIENDLY),
                        RoomSettings.ALL.stream())
                .forEach(settings -> settings.forEach(setting -> fields.put(setting.name(), setting)));
    }

    private static Setting<String> choice(Setting<String> setting, Stream<String> values) {
        return Setting.choice(setting.name(), values.distinct().toArray(String[]::new));
    }

    /** @throws Refusal if the game is not played at that pace */
    public Mode mode(Settings settings) {
        Map<String, Mode> byPace = requireNonNull(byGameAndPace.get(settings.get(RoomSettings.GAME)));
        Mode mode = byPace.get(settings.get(RoundSettings.PACE));
        if (mode == null) {
            throw ErrorCode.BAD_SETTINGS
                    .because("pace")
                    .refusal(settings.get(RoomSettings.GAME), String.join(", ", byPace.keySet()));
        }
        return mode;
    }

    public RoomFormat format(Settings settings) {
        return RoomFormat.of(settings, mode(settings));
    }

    public List<Dealer> dealers() {
        return dealers;
    }

    /** The host's choices after a request, in which {@code null} unsets a field. */
    public Map<String, Object> choose(Map<String, Object> chosen, Map<String, @Nullable Object> request) {
        Map<String, Object> next = new TreeMap<>(chosen);
        request.forEach((name, value) -> {
            Setting<?> setting = fields.get(name);
            if (setting == null) {
                throw ErrorCode.BAD_SETTINGS.because("unknown").refusal(Refusals.quoted(name));
            }
            if (value == null) {
                next.remove(name);
            } else if (setting.accepts(value)) {
                next.put(name, setting.equals(RoomSettings.TITLE) ? Names.acceptTitle((String) value) : value);
            } else {
                throw ErrorCode.BAD_SETTINGS.because("value").refusal(name, setting.allowed());
            }
        });
        // A playlist names its games, so the room need not.
        new Settings(next)
                .find(RoomSettings.PLAYLIST)
                .map(playlist -> playlist.entry(1).get(RoomSettings.GAME.name()))
                .ifPresent(game -> next.putIfAbsent(RoomSettings.GAME.name(), game));
        SeatAccess seating = new Settings(next).get(RoomSettings.SEATING);
        if (seating != SeatAccess.LOCKED) {
            next.put(RoomSettings.UNLOCKS_TO.name(), Keywords.of(seating));
        }
        return next;
    }

    /** Fills in what the host never set, from the mode and the format. */
    public Settings inEffect(Map<String, Object> chosen) {
        Map<String, Mode> byPace = byGameAndPace.get(String.valueOf(chosen.get(RoomSettings.GAME.name())));
        if (byPace == null) {
            throw ErrorCode.BAD_SETTINGS.because("game").refusal(String.join(", ", byGameAndPace.keySet()));
        }
        Map<String, Object> values = new LinkedHashMap<>();
        fields.forEach((name, setting) -> values.compute(name, (unused, none) -> setting.fallback()));
        values.put(Setting.ZONE.name(), zone.getId());
        values.putAll(byPace.values().iterator().next().game().defaults());
        values.putAll(chosen);
        Settings settings = new Settings(values);
        Mode mode = mode(settings);
        if (settings.find(RoomSettings.TITLE).filter(settings::forbids).isPresent()) {
            throw ErrorCode.BAD_SETTINGS.because("titleRude").refusal();
        }
        boolean asynchronous = RoomSettings.asynchronous(settings);
        if (asynchronous && settings.get(RoundSettings.AUDIENCE_SEES) == AudienceSees.MOVES) {
            throw ErrorCode.BAD_SETTINGS.because("audienceSees").refusal();
        }
        if (RoundSettings.seatsArePrivate(settings) && !settings.get(RoomSettings.CHALLENGE)) {
            throw ErrorCode.BAD_SETTINGS.because("privateFormat").refusal();
        }
        if (!asynchronous && !chosen.containsKey(RoundSettings.RIVALS_SEE.name())) {
            settings = settings.with(RoundSettings.RIVALS_SEE, mode.pace().defaultRivalsSee());
        }
        Settings enforced = format(settings).enforce(mode.game().enforce(settings, chosen.keySet()), mode);
        dealers.forEach(dealer -> dealer.check(enforced, mode));
        // Boards move on at different times, so the moves on one would give away what another still faces.
        if (dealsSeveral(enforced)
                && (RoundSettings.sharesMoves(enforced)
                        || enforced.get(RoundSettings.AUDIENCE_SEES) == AudienceSees.MOVES)) {
            throw ErrorCode.BAD_SETTINGS.because("severalSight").refusal();
        }
        return enforced;
    }

    public boolean dealsSeveral(Settings settings) {
        return mode(settings).dealer().dealsSeveral(settings);
    }

    /** The same for choices that are being made now. A date that has not come would give away a day's puzzle. */
    public Settings inEffect(Map<String, Object> chosen, long now) {
        Settings settings = inEffect(chosen);
        Playlists.check(this, chosen, each -> {});
        settings.find(Setting.DATE).map(LocalDate::parse).ifPresent(date -> {
            if (!settings.get(RoomSettings.CHALLENGE)
                    || !mode(settings).dealer().dealsDaily(settings)) {
                throw ErrorCode.BAD_SETTINGS.because("date").refusal();
            }
            LocalDate today = settings.dateAt(now);
            if (!date.isBefore(today) || date.isBefore(Daily.FIRST_DATE)) {
                throw ErrorCode.BAD_SETTINGS
                        .because("dateRange")
                        .refusal(Daily.FIRST_DATE.toString(), today.minusDays(1).toString());
            }
        });
        return settings;
    }
}
