package tilerace.room;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tilerace.game.History;
import tilerace.game.Lists;

/**
 * The part of a room that no view shows.
 *
 * @param chosen the settings that the host has set; the others follow the game and the pace
 * @param invitation the key that a seat needs when seating is by invitation
 * @param hostHasSat false for a host who only watches, such as a teacher, and is never replaced
 * @param formerSeats the latest last; absent until somebody with a score or a record has gone
 * @param savedDays in a club, the last few days that the clock jumped out of
 */
public record PrivateState(
        Map<String, Object> chosen,
        History history,
        List<String> kicked,
        String invitation,
        boolean hostHasSat,
        Sanctions sanctions,
        @Nullable List<FormerSeat> formerSeats,
        @Nullable List<SavedDay> savedDays) {

    private static final int KICKS_KEPT = 500;

    public PrivateState {
        sanctions = Objects.requireNonNullElse(sanctions, Sanctions.NONE);
    }

    public boolean hasKicked(String guest) {
        return kicked.contains(guest);
    }

    public PrivateState choosing(Map<String, Object> next) {
        return new PrivateState(next, history, kicked, invitation, hostHasSat, sanctions, formerSeats, savedDays);
    }

    public PrivateState with(History next) {
        return new PrivateState(chosen, next, kicked, invitation, hostHasSat, sanctions, formerSeats, savedDays);
    }

    public PrivateState kicking(String guest) {
        List<String> all = hasKicked(guest) ? kicked : Lists.plusUpTo(KICKS_KEPT, kicked, guest);
        return new PrivateState(chosen, history, all, invitation, hostHasSat, sanctions, formerSeats, savedDays);
    }

    public PrivateState inviting(String key) {
        return new PrivateState(chosen, history, kicked, key, hostHasSat, sanctions, formerSeats, savedDays);
    }

    public PrivateState withSeatedHost() {
        return new PrivateState(chosen, history, kicked, invitation, true, sanctions, formerSeats, savedDays);
    }

    public PrivateState with(Sanctions next) {
        return new PrivateState(chosen, history, kicked, invitation, hostHasSat, next, formerSeats, savedDays);
    }

    public PrivateState unkicking(String guest) {
        List<String> others = Lists.without(kicked, guest);
        return new PrivateState(
                chosen,
                history,
                others,
                invitation,
                hostHasSat,
                sanctions.without(guest, Sanction.KICKED),
                formerSeats,
                savedDays);
    }

    public PrivateState withFormerSeats(List<FormerSeat> next) {
        return new PrivateState(
                chosen, history, kicked, invitation, hostHasSat, sanctions, next.isEmpty() ? null : next, savedDays);
    }

    public PrivateState withSavedDays(List<SavedDay> days) {
        return new PrivateState(
                chosen, history, kicked, invitation, hostHasSat, sanctions, formerSeats, days.isEmpty() ? null : days);
    }
}
