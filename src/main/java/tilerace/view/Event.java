package tilerace.view;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilerace.game.Settings;
import tilerace.room.Cause;
import tilerace.room.Cause.LeaveReason;
import tilerace.room.Change;
import tilerace.room.Hosts;
import tilerace.room.Parts;
import tilerace.round.EventType;
import tilerace.round.Round;

/** What one change replaced, as one audience may see it. {@code parts} are the fields that the room's parts add. */
public record Event(
        EventType type,
        long seq,
        long at,
        @Nullable String by,
        @Nullable LeaveReason reason,
        @Nullable String owner,
        @Nullable String host,
        @Nullable Settings settings,
        @Nullable RoundView round,
        @Nullable List<SeatView> seats,
        @Nullable List<String> gone,
        @Nullable Counts counts,
        @JsonAnyGetter Map<String, Object> parts) {

    /** {@code round} is the room's round after the change, whether or not the change carries it. */
    public static Event of(Change whole, Visibility visibility, @Nullable Round round, @Nullable Counts counts) {
        Change change = visibility.only() == null ? whole : visibility.only().of(whole);
        Cause cause = change.cause();
        // A start repeats the hosts and the settings for its replay's sake; they are not news.
        Hosts hosts = cause.startsRound() ? null : change.hosts();
        return new Event(
                cause.type(),
                change.seq(),
                change.at(),
                cause.by(),
                cause.reason(),
                hosts == null ? null : hosts.owner(),
                hosts == null ? null : hosts.host(),
                cause.startsRound() ? null : change.settings(),
                RoundView.of(change.round()),
                change.seats().isEmpty() ? null : SeatView.of(change.seats(), visibility, round),
                change.gone().isEmpty() ? null : change.gone(),
                counts,
                Parts.shown(change.parts()));
    }
}
