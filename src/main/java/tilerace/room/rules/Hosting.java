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
import tilerace.room.CurrentClass;
import tilerace.room.HostChoices;
import tilerace.room.Hosts;
import tilerace.room.Member;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Roster;
import tilerace.room.Seat;
import tilerace.room.Unlisting;
import tilerace.room.catalog.ModeCatalog;
import tilerace.room.catalog.Playlists;
import tilerace.room.format.ChallengeFormat;
import tilerace.room.format.SavedDays;
import tilerace.round.EventType;
import tilerace.round.Round;
import tilerace.text.ErrorCode;

/** The commands with which a host changes the settings, renews the invitation, ends a class and hands the room over. */
public final class Hosting {
    private static final Set<String> CHANGEABLE_MID_ROUND =
            Set.of("seating", "unlocksTo", "maxPlayers", "listed", "title");
    // Reading an old round walks back through the classes since.
    private static final int MOST_CLASSES = 5000;

    private Hosting() {}

    public record Configure(Map<String, @Nullable Object> settings) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            ModeCatalog catalog = draft.context().catalog();
            HostChoices before = state.part(HostChoices.class);
            Map<String, Object> chosen = catalog.choose(before.settings(), settings);
            Settings inEffect = catalog.inEffect(chosen, draft.now());
            if (state.occupied(Member.AUDIENCE).isPresent()) {
                Audience.requireSeatable(draft, inEffect);
                Playlists.check(catalog, chosen, each -> Audience.requireSeatable(draft, each));
            }
            if (draft.roundRunning()
                    && !CHANGEABLE_MID_ROUND.containsAll(changed(catalog.inEffect(before.settings()), inEffect))) {
                throw ErrorCode.ROUND_RUNNING.refusal();
            }
            if (inEffect.get(RoomSettings.LISTED) && state.part(Unlisting.class).byOperator()) {
                throw ErrorCode.BAD_SETTINGS.because("unlisted").refusal();
            }
            if (inEffect.get(RoomSettings.MAX_PLAYERS) < state.seated().size()) {
                throw ErrorCode.BAD_SETTINGS
                        .because("seated")
                        .refusal(state.seated().size());
            }
            RoomState configured = ChallengeFormat.withDueDateMoved(
                    state.withSettings(inEffect).with(new HostChoices(chosen, before.invitation())));
            draft.change(
                    Cause.of(EventType.CONFIGURED, guest),
                    withSeriesResized(draft, Teams.afterConfiguring(state.settings(), configured)));
        }
    }

    private static List<String> changed(Settings before, Settings after) {
        return Stream.concat(before.values().keySet().stream(), after.values().keySet().stream())
                .filter(name -> !Objects.equals(
                        before.values().get(name), after.values().get(name)))
                .toList();
    }

    /**
     * A series that is in a break keeps its totals, unless it now has fewer rounds than were played, or has gained or
     * lost its playlist.
     */
    private static RoomState withSeriesResized(Draft draft, RoomState state) {
        Settings before = draft.state().settings();
        Round round = state.round();
        if (round != null && round.over() && draft.format(round.settings()).endless()) {
            return draft.format(state.settings()).endless() ? state : state.withRound(round.ended());
        }
        if (round != null && draft.format(state.settings()).endless()) {
            return state.withRound(round.outOfSeries());
        }
        if (round == null || round.clocks().nextAt() == null) {
            return state;
        }
        Settings after = state.settings();
        int rounds = after.get(RoomSettings.ROUNDS);
        boolean goesOn = rounds >= requireNonNull(round.series()).number()
                && after.find(RoomSettings.PLAYLIST).isPresent()
                        == before.find(RoomSettings.PLAYLIST).isPresent();
        return draft.format(after)
                .rescheduled(state.withRound(goesOn ? round.inSeriesOf(rounds) : round.outOfSeries()));
    }

    /** Shuts out whoever has the old link and no seat yet. */
    public record RenewInvitation() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            var renewed = new HostChoices(
                    state.part(HostChoices.class).settings(), draft.context().newInvitation());
            draft.change(Cause.of(EventType.CONFIGURED, guest), state.with(renewed));
        }
    }

    /** Ends the class: its members go, with their roster, renames and kicks, and its rounds are closed to everybody else. */
    public record ClearSeats() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            RoomState state = draft.state();
            state.hosts().requireOwner(guest);
            if (state.playing()) {
                throw ErrorCode.ROUND_RUNNING.refusal();
            }
            List<Seat> own = state.occupied(guest).filter(seat -> !seat.member().pupil()).stream()
                    .map(seat -> Seat.of(seat.member().scoredFromZero(), seat.since()))
                    .toList();
            RoomState cleared = state.withSeats(own)
                    .withFormer(List.of())
                    .withHosts(Hosts.of(guest))
                    .with(state.part(Roster.class).emptied())
                    .with(SavedDays.NONE);
            RoomState next = cleared.inNextClass(draft.position());
            if (next.part(CurrentClass.class).number() > MOST_CLASSES) {
                throw ErrorCode.TOO_LARGE.because("classes").refusal(MOST_CLASSES);
            }
            draft.change(Cause.of(EventType.CLEARED, guest), next);
        }
    }

    public record HandOver(String player) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.state().hosts().requireOwner(guest);
            Seat heir = Seating.requireSeatedPerson(draft, player);
            if (!heir.member().held()) {
                throw ErrorCode.NO_SUCH_PLAYER.because("unheld").refusal(heir.name());
            }
            HostSuccession.appoint(draft, Hosts.of(heir.guest()));
        }
    }
}
