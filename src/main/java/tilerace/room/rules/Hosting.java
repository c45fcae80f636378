package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Settings;
import tilerace.room.Cause;
import tilerace.room.PrivateState;
import tilerace.room.Reason;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.SeatAccess;
import tilerace.round.EventType;
import tilerace.round.Round;
import tilerace.round.Series;

/** The commands with which a host changes the settings, renews the invitation and hands the role over. */
public final class Hosting {
    private static final Set<String> CHANGEABLE_MID_ROUND = Set.of("seating", "maxPlayers", "listed", "title");

    private Hosting() {}

    /** With {@code keepSeries}, changing the number of rounds in a pause resizes the series instead of ending it. */
    public record Configure(
            Map<String, @Nullable Object> settings,
            @Nullable Boolean keepSeries) implements Command {
        public Configure(Map<String, @Nullable Object> settings) {
            this(settings, null);
        }

        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            Round round = state.round();
            GameCatalog catalog = draft.context().catalog();
            Map<String, Object> chosen = catalog.choose(state.privateState().chosen(), settings);
            Settings inEffect = PastDates.checked(catalog.inEffect(chosen), catalog, draft.now());
            if (state.occupied(Seat.AUDIENCE).isPresent()) {
                Audience.requireSeatable(inEffect);
            }
            if (draft.roundRunning()
                    && !CHANGEABLE_MID_ROUND.containsAll(
                            changed(catalog.inEffect(state.privateState().chosen()), inEffect))) {
                throw Reason.ROUND_RUNNING.refusal();
            }
            if (inEffect.get(RoomSettings.MAX_PLAYERS) < state.seated().size()) {
                throw Reason.BAD_SETTINGS_SEATED.refusal(state.seated().size());
            }
            RoomState configured =
                    state.with(inEffect).with(invitationFor(draft, inEffect).choosing(chosen));
            RoomState next = Teams.afterConfiguring(state.settings(), Words.withoutForbidden(configured, catalog));
            boolean changesSeries = round != null
                    && round.clocks().nextAt() != null
                    && !inEffect.get(RoomSettings.ROUNDS)
                            .equals(state.settings().get(RoomSettings.ROUNDS));
            draft.change(
                    Cause.of(EventType.CONFIGURED, guest),
                    changesSeries
                            ? next.with(withRounds(requireNonNull(round), inEffect.get(RoomSettings.ROUNDS)))
                            : next);
        }

        private Round withRounds(Round paused, int rounds) {
            int played = requireNonNull(paused.series()).number();
            return Boolean.TRUE.equals(keepSeries) && rounds >= played
                    ? paused.inSeries(new Series(played, rounds))
                    : paused.outOfSeries();
        }
    }

    /** Shuts out whoever has the old link and no seat yet. */
    public record RenewInvitation() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            draft.change(
                    Cause.of(EventType.CONFIGURED, guest),
                    state.with(state.privateState().inviting(draft.context().newInvitation())));
        }
    }

    private static List<String> changed(Settings before, Settings after) {
        return Stream.concat(before.values().keySet().stream(), after.values().keySet().stream())
                .filter(name -> !Objects.equals(
                        before.values().get(name), after.values().get(name)))
                .toList();
    }

    /** Locking the seats and then inviting again shuts out whoever has the old link. */
    private static PrivateState invitationFor(Draft draft, Settings next) {
        RoomState state = draft.state();
        boolean renewed = state.settings().get(RoomSettings.SEATING) == SeatAccess.LOCKED
                && next.get(RoomSettings.SEATING) == SeatAccess.INVITE;
        return renewed ? state.privateState().inviting(draft.context().newInvitation()) : state.privateState();
    }

    public record HandOver(String player) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            Seat nextHost = Seating.requireSeatedPerson(draft, player);
            HostSuccession.makeHost(draft, nextHost, draft.state().ownWords().handedOver(guest, player));
        }
    }
}
