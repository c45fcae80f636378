package tilerace.view;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import tilerace.room.Change;
import tilerace.room.Room;
import tilerace.room.Seat;
import tilerace.room.live.Headcount;
import tilerace.room.live.Presence;
import tilerace.room.live.RoomListener;
import tilerace.round.Clocks;

/** Shows each bot its own view of its room, and nothing else: this is all that a bot's code ever gets. */
public final class BotFeed implements RoomListener {
    private final Presence presence;
    private final Viewer bots;

    public interface Viewer {
        /**
         * @param views builds each bot's snapshot by its id, on the viewer's own thread
         * @param awake whether they are to move
         */
        void show(String code, Supplier<Map<String, Snapshot>> views, boolean awake);

        /** The room's bots, if it had any, have nothing more to do. */
        void dismiss(String code);
    }

    public BotFeed(Presence presence, Viewer bots) {
        this.presence = presence;
        this.bots = bots;
    }

    @Override
    public void changed(Room before, Change change, Room after) {
        presenceChanged(after);
    }

    @Override
    public void presenceChanged(Room room) {
        if (room.state().playing()) {
            for (Seat seat : room.state().seats()) {
                if (isOpenBot(seat)) {
                    bots.show(room.code(), () -> views(room), awake(room));
                    return;
                }
            }
        }
        bots.dismiss(room.code());
    }

    @Override
    public void unloaded(String code) {
        bots.dismiss(code);
    }

    /**
     * Bots move only for an audience, so they never keep an abandoned room going. Players' own clocks run on and end
     * the round whatever they do, so there they play on, or they would lose by standing still.
     */
    private boolean awake(Room room) {
        return presence.anyoneHere(room.code())
                || room.state().players().stream().anyMatch(player -> player.deadline() != Clocks.NEVER);
    }

    private static Map<String, Snapshot> views(Room room) {
        Map<String, Snapshot> views = new HashMap<>();
        for (Seat seat : room.state().seats()) {
            if (isOpenBot(seat)) {
                views.put(
                        seat.guest(),
                        Snapshot.of(room, Visibility.of(room, seat.guest()), Headcount.NOBODY, room.at()));
            }
        }
        return views;
    }

    private static boolean isOpenBot(Seat seat) {
        return seat.bot() && seat.player() != null && seat.player().open();
    }
}
