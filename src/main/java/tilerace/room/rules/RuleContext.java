package tilerace.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Settings;
import tilerace.room.CurrentClass;
import tilerace.room.HostChoices;
import tilerace.room.Hosts;
import tilerace.room.Part;
import tilerace.room.Parts;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.Roster;
import tilerace.room.Unlisting;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.format.SavedDays;
import tilerace.text.Codes;
import tilerace.time.Moment;

/**
 * What the rules of every room need: the modes, a source of randomness and the limits.
 *
 * @param hostGrace how long a seated host may be offline before somebody stands in
 * @param seatsPerRound seats that were left stay to show their boards, so coming and going needs a bound of its own
 */
public record RuleContext(
        ModeCatalog catalog, RandomGenerator random, Duration hostGrace, int botsPerRoom, int seatsPerRound) {

    private static final int INVITATION_LENGTH = 20;

    String newInvitation() {
        return Codes.random(INVITATION_LENGTH, random);
    }

    /** A new room, not yet stored. */
    public Room open(String owner, Map<String, @Nullable Object> request, Moment now) {
        Map<String, Object> chosen = catalog.choose(Map.of(), request);
        List<Part> parts = new ArrayList<>(List.of(
                new HostChoices(chosen, newInvitation()),
                CurrentClass.FIRST,
                SavedDays.NONE,
                Roster.NONE,
                Unlisting.NONE));
        catalog.dealers().forEach(dealer -> parts.addAll(dealer.parts()));
        Settings settings = catalog.inEffect(chosen, now.millis());
        return Room.created(
                Codes.newRoom(random),
                new RoomState(Hosts.of(owner), settings, null, List.of(), List.of(), new Parts(List.copyOf(parts))),
                now);
    }
}
