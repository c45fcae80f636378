package tilerace.view;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilerace.game.Settings;
import tilerace.room.Parts;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.live.Headcount;

/** A whole room, as one audience may see it. {@code parts} are the fields that the room's parts add. */
public record Snapshot(
        String type,
        long seq,
        long at,
        String code,
        String owner,
        String host,
        List<String> online,
        int watching,
        Settings settings,
        @Nullable RoundView round,
        List<SeatView> seats,
        @Nullable Counts counts,
        @JsonAnyGetter Map<String, Object> parts) {

    public static Snapshot of(Room room, Visibility visibility, Headcount headcount, long now) {
        RoomState state = room.state();
        return new Snapshot(
                "snapshot",
                room.seq(),
                now,
                room.code(),
                state.owner(),
                state.host(),
                visibility.online(headcount.online()),
                headcount.watching(),
                state.settings(),
                RoundView.of(state.round()),
                SeatView.of(visibility.seats(state.seats()), visibility, state.round()),
                Counts.of(state),
                Parts.shown(state.parts().all()));
    }
}
