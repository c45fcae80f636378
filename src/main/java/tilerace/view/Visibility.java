package tilerace.view;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tilerace.game.Sequence;
import tilerace.game.Status;
import tilerace.room.Change;
import tilerace.room.Member;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.AudienceSees;
import tilerace.round.Player;
import tilerace.round.RivalsSee;
import tilerace.round.Round;
import tilerace.round.RoundSettings;

/**
 * How much one audience may see.
 *
 * @param self the viewer, if their own board shows them more than a rival's would
 * @param picks only a replay shows picks that are not the viewer's own
 * @param audience the viewer has no seat, in a room that has something more to show such viewers
 * @param hidesAnswer such a viewer is shown neither a pick nor the move that solved a board, since players may see their screen
 * @param only set where the other seats are not this viewer's to see
 */
public record Visibility(
        RivalsSee rivals,
        @Nullable String self,
        boolean picks,
        boolean audience,
        boolean hidesAnswer,
        @Nullable OwnSeatOnly only) {
    public static final Visibility EVERYTHING = new Visibility(RivalsSee.MOVES, null, true, true, false, null);

    private static final int FEW_SEATS = 8;

    /** A replay for one member, if the reader holds one, of a round whose seats are private. */
    public static Visibility ownReplay(@Nullable Long member, String owner) {
        return new Visibility(RivalsSee.MOVES, null, true, false, false, new OwnSeatOnly(member, null, owner));
    }

    public static Visibility of(Room room, @Nullable String guest) {
        return ofEach(room, room.state()::seat).apply(guest);
    }

    /** The same for many viewers of one room, without a search through many seats for each. */
    static Function<@Nullable String, Visibility> ofEach(Room room) {
        List<Seat> all = room.state().seats();
        if (all.size() <= FEW_SEATS) {
            return ofEach(room, room.state()::seat);
        }
        Map<String, Seat> seats = new HashMap<>(all.size() * 2);
        all.forEach(seat -> seats.put(seat.guest(), seat));
        return ofEach(room, id -> Optional.ofNullable(seats.get(id)));
    }

    /** A solver and the setter know the answer, and see every board. Others see a rival's view, or the audience's. */
    private static Function<@Nullable String, Visibility> ofEach(Room room, Function<String, Optional<Seat>> seats) {
        if (room.state().seatsArePrivate()) {
            return guest -> amongPrivateSeats(room.state(), guest);
        }

        Round round = room.state().round();
        boolean showsAll = round != null && round.settings().get(RoundSettings.AUDIENCE_SEES) == AudienceSees.MOVES;
        boolean hasAudience = showsAll || seats.apply(Member.AUDIENCE).isPresent();
        RivalsSee usual = round == null ? RivalsSee.MOVES : round.settings().get(RoundSettings.RIVALS_SEE);
        return guest -> {
            Seat seat = guest == null ? null : seats.apply(guest).orElse(null);
            boolean audience = hasAudience && (seat == null || seat.left());
            if (round == null || round.over()) {
                return new Visibility(RivalsSee.MOVES, null, false, audience, false, null);
            }
            Player own = seat == null ? null : seat.player();
            // In a sequence, one solved puzzle makes a solver, and earns no look at the moves of others.
            boolean knows = (own != null && own.is(Status.SOLVED) && !(round.puzzle() instanceof Sequence))
                    || round.wasSetBy(guest);
            RivalsSee rivals = knows || (audience && showsAll) ? RivalsSee.MOVES : usual;
            return new Visibility(
                    rivals,
                    own == null ? null : guest,
                    false,
                    audience,
                    audience
                            && !knows
                            && usual != RivalsSee.MOVES
                            && !round.puzzle().differsByPlayer(),
                    null);
        };
    }

    /**
     * Whether a viewer is told which moves the audience is voting for. A player never is. Nor is a screen, which
     * connects as nobody, while a player who looks at it could still score with the leading move.
     */
    public static boolean seesVotes(RoomState state, @Nullable String guest) {
        if (guest != null) {
            return state.occupied(guest).isEmpty();
        }
        Round round = requireNonNull(state.round());
        return RoundSettings.sharesMoves(round.settings())
                || round.puzzle().differsByPlayer()
                || state.players().stream()
                        .noneMatch(player -> player.open() && !player.id().equals(Member.AUDIENCE));
    }

    private static Visibility amongPrivateSeats(RoomState state, @Nullable String guest) {
        if (state.owner().equals(guest)) {
            return EVERYTHING;
        }
        Long member = guest == null ? null : state.member(guest).map(Member::id).orElse(null);
        return new Visibility(
                RivalsSee.NOTHING, guest, false, false, false, new OwnSeatOnly(member, guest, state.owner()));
    }

    List<Seat> seats(List<Seat> all) {
        return only == null ? all : only.of(all);
    }

    /** Those of the online guests whom this viewer may know of. */
    public List<String> online(List<String> all) {
        return only == null ? all : only.online(all);
    }

    /** The widest audience that gets the same text for this change, so that it is encoded once for all of them. */
    public Visibility sharedFor(Change change) {
        if (only != null) {
            return this;
        }
        for (Seat seat : change.seats()) {
            if (seat.guest().equals(self)) {
                return this;
            }
        }
        return new Visibility(rivals, null, picks, audience, hidesAnswer, null);
    }

    boolean owns(Player player) {
        return player.id().equals(self) || (audience && player.id().equals(Member.AUDIENCE));
    }

    RivalsSee on(Player player) {
        return owns(player) ? RivalsSee.MOVES : rivals;
    }
}
