package tilerace.room.rules;

import java.util.Map;
import tilerace.room.Cause;
import tilerace.room.HostChoices;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Unlisting;
import tilerace.room.catalog.ModeCatalog;
import tilerace.round.EventType;

/** The operator takes a room off the public list for good. Only the server sends this command. */
public record Unlist() implements Command {
    @Override
    public void decide(Draft draft, String sender) {
        RoomState state = draft.state();
        ModeCatalog catalog = draft.context().catalog();
        HostChoices before = state.part(HostChoices.class);
        Map<String, Object> chosen = catalog.choose(before.settings(), Map.of(RoomSettings.LISTED.name(), false));
        draft.change(
                Cause.of(EventType.CONFIGURED, null),
                state.withSettings(state.settings().with(RoomSettings.LISTED, false))
                        .with(new HostChoices(chosen, before.invitation()))
                        .with(new Unlisting(true)));
    }
}
