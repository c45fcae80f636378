package tilerace.room.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.game.Skill;
import tilerace.room.Cause;
import tilerace.room.Codes;
import tilerace.room.LeaveReason;
import tilerace.room.Reason;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Sanction;
import tilerace.room.Seat;
import tilerace.room.SeatAccess;
import tilerace.round.EventType;
import tilerace.round.Player;

/** The commands that give and take seats. */
public final class Seating {
    private static final int BOT_ID_LENGTH = 10;

    private Seating() {}

    public record Join(String name, @Nullable String key) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            RoomState state = draft.state();
            if (state.occupied(guest).isEmpty()) {
                requireAdmission(state, guest, key);
                requireSpace(draft, guest);
            }
            Optional<String> given = SeatNames.givenByHost(state, guest, name);
            String accepted = given.orElseGet(() -> SeatNames.accept(state, name, guest));
            long seq = draft.seq() + 1;
            Seat seat = state.seat(guest)
                    .map(own -> own.retaken(accepted, seq))
                    .orElseGet(
                            () -> FormerSeats.restored(state.privateState(), Seat.fresh(guest, accepted, seq, null)));
            seat(draft, seat.named(accepted, given.isPresent() ? Sanction.RENAMED : null));
        }
    }

    public record AddBot(Skill skill) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            String id = "bot-" + Codes.random(BOT_ID_LENGTH, draft.context().random());
            requireSpace(draft, id);
            if (state.seated().stream().filter(Seat::bot).count()
                    >= draft.context().botsPerRoom()) {
                throw Reason.ROOM_FULL_BOTS.refusal(draft.context().botsPerRoom());
            }
            String name = SeatNames.firstFree(state, number -> "Bot " + number, id);
            seat(draft, Seat.fresh(id, name, draft.seq() + 1, skill));
        }
    }

    /** With {@code keepHost}, a host who only means to watch keeps the role for as long as they are online. */
    public record Leave(@Nullable Boolean keepHost) implements Command {
        public Leave() {
            this(null);
        }

        @Override
        public void decide(Draft draft, String guest) {
            Seat seat = draft.state().occupied(guest).orElseThrow(() -> Reason.NOT_PLAYING_SEAT.refusal());
            unseat(draft, seat, LeaveReason.LEFT);
            if (guest.equals(draft.state().host()) && !Boolean.TRUE.equals(keepHost)) {
                HostSuccession.replaceHost(draft);
            }
        }
    }

    /** Frees the seat of someone who has gone, or with {@code force} of anyone, and lets them come back. */
    public record Remove(String player, @Nullable Boolean force) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            requireHostActingOnOther(draft, guest, player);
            Seat seat = requireSeated(draft, player);
            if (!Boolean.TRUE.equals(force) && draft.online(player)) {
                throw Reason.PLAYER_ONLINE.refusal(seat.name());
            }
            if (!Boolean.TRUE.equals(force) && seat.person() && !draft.absent(player)) {
                throw Reason.PLAYER_ONLINE_UNKNOWN.refusal(seat.name());
            }
            unseat(draft, seat, LeaveReason.REMOVED);
        }
    }

    /** Makes the room ready for another group. Its settings and its finished rounds stay. */
    public record Clear() implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.requireHost(guest);
            RoomState state = draft.state();
            if (state.playing()) {
                throw Reason.ROUND_RUNNING.refusal();
            }
            RoomState cleared = state.withSeats(
                            state.occupied(guest).map(seat -> seat.withScore(0).withPlayer(null)).stream()
                                    .toList())
                    .with(FormerSeats.withoutScores(state.privateState()).withFormerSeats(List.of()))
                    .with(state.ownWords().withPlayed(new BitSet()));
            draft.change(
                    Cause.of(EventType.CLEARED, guest),
                    state.round() == null ? cleared : cleared.with(state.round().outOfSeries()));
        }
    }

    static Seat requireSeated(Draft draft, String player) {
        return draft.state().occupied(player).orElseThrow(Reason.NO_SUCH_PLAYER::refusal);
    }

    /** Not a bot, nor the audience. */
    static Seat requireSeatedPerson(Draft draft, String player) {
        return draft.state().occupied(player).filter(Seat::person).orElseThrow(Reason.NO_SUCH_PLAYER::refusal);
    }

    static void requireHostActingOnOther(Draft draft, String guest, String player) {
        draft.requireHost(guest);
        if (player.equals(guest)) {
            throw Reason.BAD_REQUEST_SELF.refusal();
        }
    }

    /** Refuses a guest who may not take a seat, even if one is free. */
    public static void requireAdmission(RoomState state, String guest, @Nullable String key) {
        if (state.privateState().hasKicked(guest)) {
            throw Reason.KICKED.refusal();
        }
        SeatAccess seating =
                guest.equals(state.host()) ? SeatAccess.OPEN : state.settings().get(RoomSettings.SEATING);
        if (seating == SeatAccess.LOCKED) {
            throw Reason.SEATING_LOCKED.refusal();
        }
        byte[] invitation = state.privateState().invitation().getBytes(UTF_8);
        if (seating == SeatAccess.INVITE && (key == null || !MessageDigest.isEqual(invitation, key.getBytes(UTF_8)))) {
            throw Reason.INVITE_ONLY.refusal();
        }
    }

    static void requireSpace(Draft draft, String id) {
        RoomState state = draft.state();
        int most = state.settings().get(RoomSettings.MAX_PLAYERS);
        if (state.seated().size() >= most
                || (state.seats().size() >= draft.context().seatsPerRound()
                        && state.seat(id).isEmpty())) {
            throw Reason.ROOM_FULL.refusal(most);
        }
    }

    static void seat(Draft draft, Seat seat) {
        RoomState state = Claiming.withdrawn(draft.state(), seat.id());
        Seat placed = Teams.placed(state, seat);
        RoomState next = state.with(state.playing() ? Entrants.late(draft, placed) : placed)
                .with(FormerSeats.without(state.privateState(), seat.id()));
        draft.change(
                Cause.of(EventType.JOINED, seat.id()),
                seat.id().equals(state.host()) ? next.with(next.privateState().withSeatedHost()) : next);
        RoundStarter.startIfDue(draft);
    }

    /** The resignation and the leaving are one event, so the turn never rests with an empty seat. */
    static void unseat(Draft draft, Seat seat, LeaveReason reason) {
        RoomState state = draft.state();
        Cause cause = new Cause(EventType.LEFT, seat.id(), reason);
        Player player = seat.player();
        if (player == null) {
            draft.change(
                    cause,
                    state.without(List.of(seat.id())).with(FormerSeats.keeping(state.privateState(), List.of(seat))));
        } else if (!player.open()) {
            draft.change(cause, state.with(seat.vacated()));
        } else {
            RunningRound.recordAs(
                    cause,
                    draft,
                    state.with(seat.vacated()),
                    RunningRound.referee(draft).resign(player));
        }
    }
}
