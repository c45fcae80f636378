package tilerace.room.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Skill;
import tilerace.room.Cause;
import tilerace.room.Cause.LeaveReason;
import tilerace.room.HostChoices;
import tilerace.room.Hosts;
import tilerace.room.Member;
import tilerace.room.RoomSettings;
import tilerace.room.RoomSettings.SeatAccess;
import tilerace.room.RoomState;
import tilerace.room.Roster;
import tilerace.room.Seat;
import tilerace.round.EventType;
import tilerace.round.Player;
import tilerace.text.Codes;
import tilerace.text.ErrorCode;

/** The commands that give and take seats. */
public final class Seating {
    private static final int BOT_ID_LENGTH = 10;

    private Seating() {}

    /** With a roster, a PIN takes the place of the name. */
    public record Join(
            @Nullable String name,
            @Nullable String key,
            @Nullable String pin) implements Command {
        public Join(String name, @Nullable String key) {
            this(name, key, null);
        }

        @Override
        public void decide(Draft draft, String guest) {
            RoomState state = draft.state();
            if (pin != null && (name == null || state.part(Roster.class).inForce())) {
                Pupils.join(draft, guest, pin);
                return;
            }

            requireNoPin(state, guest);
            if (name == null) {
                throw ErrorCode.BAD_REQUEST.because("field").refusal("name", "string");
            }
            if (state.occupied(guest).isEmpty()) {
                requireAdmission(state, guest, key);
                requireSpace(draft, guest);
            }
            seat(draft, SeatNames.named(state.member(guest).orElseGet(() -> draft.newMember(guest, "")), name, state));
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
                throw ErrorCode.ROOM_FULL
                        .because("bots")
                        .refusal(draft.context().botsPerRoom());
            }
            seat(
                    draft,
                    draft.newMember(id, SeatNames.firstFree(state, number -> "Bot " + number, id))
                            .withSkill(skill));
        }
    }

    /** An owner gives up the room with the seat, unless they send {@code keepHost}. */
    public record Leave(@Nullable Boolean keepHost) implements Command {
        public Leave() {
            this(null);
        }

        @Override
        public void decide(Draft draft, String guest) {
            RoomState state = draft.state();
            Seat seat = state.occupied(guest)
                    .orElseThrow(() -> ErrorCode.NOT_PLAYING.because("seat").refusal());
            // Resigning would cost a pupil their homework, when all they do is hand the tablet on.
            if (seat.member().pupil() && state.seatsArePrivate()) {
                Pupils.release(draft, seat.member());
                return;
            }

            boolean givesUp = guest.equals(state.owner()) && !Boolean.TRUE.equals(keepHost);
            unseat(draft, givesUp ? state.withHosts(new Hosts(guest, guest, true)) : state, seat, LeaveReason.LEFT);
            if (guest.equals(draft.state().host())) {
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
                throw ErrorCode.PLAYER_ONLINE.refusal(seat.name());
            }
            if (!Boolean.TRUE.equals(force) && seat.person() && !draft.absent(player)) {
                throw ErrorCode.PLAYER_ONLINE.because("unknown").refusal(seat.name());
            }
            unseat(draft, draft.state(), seat, LeaveReason.REMOVED);
        }
    }

    static Seat requireSeated(Draft draft, String player) {
        return draft.state().occupied(player).orElseThrow(ErrorCode.NO_SUCH_PLAYER::refusal);
    }

    /** Not a bot, nor the audience. */
    static Seat requireSeatedPerson(Draft draft, String player) {
        return draft.state().occupied(player).filter(Seat::person).orElseThrow(ErrorCode.NO_SUCH_PLAYER::refusal);
    }

    /** Only the owner may act on the owner. */
    static void requireHostActingOn(Draft draft, String guest, String player) {
        draft.requireHost(guest);
        if (player.equals(draft.state().owner())) {
            draft.state().hosts().requireOwner(guest);
        }
    }

    static void requireHostActingOnOther(Draft draft, String guest, String player) {
        requireHostActingOn(draft, guest, player);
        if (player.equals(guest)) {
            throw ErrorCode.BAD_REQUEST.because("self").refusal();
        }
    }

    /** Refuses a guest who may not take a seat, even if one is free. */
    public static void requireAdmission(RoomState state, String guest, @Nullable String key) {
        requireNoPin(state, guest);
        if (state.hasKicked(guest)) {
            throw ErrorCode.KICKED.refusal();
        }
        SeatAccess seating = state.hosts().includes(guest)
                ? SeatAccess.OPEN
                : state.settings().get(RoomSettings.SEATING);
        if (seating == SeatAccess.LOCKED) {
            throw ErrorCode.SEATING_LOCKED.refusal();
        }
        byte[] invitation = state.part(HostChoices.class).invitation().getBytes(UTF_8);
        if (seating == SeatAccess.INVITE && (key == null || !MessageDigest.isEqual(invitation, key.getBytes(UTF_8)))) {
            throw ErrorCode.INVITE_ONLY.refusal();
        }
    }

    static void requireNoPin(RoomState state, String guest) {
        if (state.part(Roster.class).inForce() && !guest.equals(state.owner())) {
            throw ErrorCode.BAD_PIN.because("needed").refusal();
        }
    }

    static void requireSpace(Draft draft, String guest) {
        RoomState state = draft.state();
        int most = state.settings().get(RoomSettings.MAX_PLAYERS);
        if (state.seated().size() >= most
                || (state.seats().size() >= draft.context().seatsPerRound()
                        && state.seat(guest).isEmpty())) {
            throw ErrorCode.ROOM_FULL.refusal(most);
        }
    }

    static void seat(Draft draft, Member member) {
        draft.change(Cause.of(EventType.JOINED, member.guest()), seated(draft, member));
        RoundStarter.startIfDue(draft);
    }

    /** The room with this member in their seat, which they may have had already. */
    static RoomState seated(Draft draft, Member member) {
        String guest = member.guest();
        RoomState state = Claiming.withdrawn(draft.state(), guest);
        Seat seat = state.occupied(guest)
                .or(() -> state.seat(guest).map(left -> left.withLeft(false).withSince(draft.seq() + 1)))
                .orElseGet(() -> Seat.of(member, draft.seq() + 1))
                .withMember(Teams.placed(state, member));
        RoomState next = guest.equals(state.owner()) ? state.withHosts(new Hosts(guest, state.host(), false)) : state;
        return state.playing() ? RunningRound.recorded(draft, next.with(Entrants.late(draft, seat))) : next.with(seat);
    }

    /** The resignation and the leaving are one event, so the turn never rests with an empty seat. */
    static void unseat(Draft draft, RoomState state, Seat seat, LeaveReason reason) {
        Cause cause = new Cause(EventType.LEFT, seat.guest(), reason);
        Player player = seat.player();
        if (player == null) {
            draft.change(cause, state.dropping(List.of(seat)));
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
