package tilerace.room;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Settings;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.round.RoundSettings;

/**
 * All that a change may replace in a room. The rules make the next state; a change is the difference.
 *
 * @param former the members of this class who have no seat. A guest holds one member at most, here or in a seat.
 */
@RecordBuilder
public record RoomState(
        Hosts hosts, Settings settings, @Nullable Round round, List<Seat> seats, List<Member> former, Parts parts)
        implements RoomStateBuilder.With {

    public static final int FORMER_MEMBERS_KEPT = 1000;

    public String host() {
        return hosts.host();
    }

    public String owner() {
        return hosts.owner();
    }

    /** The guest's seat, even one that they have left. */
    public Optional<Seat> seat(String guest) {
        for (int index = 0; index < seats.size(); index++) {
            if (seats.get(index).guest().equals(guest)) {
                return Optional.of(seats.get(index));
            }
        }
        return Optional.empty();
    }

    public Optional<Seat> occupied(String guest) {
        return seat(guest).filter(seat -> !seat.left());
    }

    public List<Seat> seated() {
        return seats.stream().filter(seat -> !seat.left()).toList();
    }

    /** Everybody in this class: the former members, and then those with a seat. */
    public List<Member> members() {
        return Stream.concat(former.stream(), seats.stream().map(Seat::member)).toList();
    }

    public Optional<Member> member(String guest) {
        return seat(guest)
                .map(Seat::member)
                .or(() -> former.stream()
                        .filter(member -> member.guest().equals(guest))
                        .findFirst());
    }

    public boolean hasKicked(String guest) {
        return member(guest).map(Member::kick).isPresent();
    }

    public boolean playing() {
        return round != null && !round.over();
    }

    /** The round, while it is being played. */
    public Optional<Round> runningRound() {
        return playing() ? Optional.ofNullable(round) : Optional.empty();
    }

    /** Whether the guest set the puzzle that is being played. */
    public boolean isSetter(String guest) {
        return runningRound().filter(running -> running.wasSetBy(guest)).isPresent();
    }

    /** The boards of the current or last round, in seat order. */
    public List<Player> players() {
        List<Player> players = new ArrayList<>(seats.size());
        for (Seat seat : seats) {
            if (seat.player() != null) {
                players.add(seat.player());
            }
        }
        return players;
    }

    public <T extends Part> T part(Class<T> type) {
        return parts.get(type);
    }

    public boolean hasOwnersMaterial() {
        return parts.all().stream().anyMatch(Part::ownersMaterial);
    }

    /** Whether people come back to it after months: for a club's records, or for a teacher's material and reports. */
    public boolean longLived() {
        return settings.get(RoomSettings.CLUB) || RoomSettings.outlastsAWeek(settings) || hasOwnersMaterial();
    }

    /** Whether only the owner may see other people's seats, as in homework. It outlasts the round's end. */
    public boolean seatsArePrivate() {
        return RoundSettings.seatsArePrivate(settings) || (round != null && round.seatsArePrivate());
    }

    public RoomState with(Part next) {
        return parts.all().contains(next) ? this : withParts(parts.with(next));
    }

    /** Replaces that guest's seat, or appends it. */
    public RoomState with(Seat changed) {
        return seat(changed.guest()).isPresent()
                ? eachSeat(seat -> seat.guest().equals(changed.guest()) ? changed : seat)
                : withSeats(Lists.plus(seats, changed)).withoutFormer(List.of(changed.guest()));
    }

    /** Replaces the member that this one's guest holds, or adds it to the former members. */
    public RoomState with(Member changed) {
        return seat(changed.guest())
                .map(seat -> with(seat.withMember(changed)))
                .orElseGet(() -> withFormer(Lists.plus(withoutFormer(List.of(changed.guest())).former, changed)));
    }

    public RoomState eachSeat(UnaryOperator<Seat> change) {
        return withSeats(Lists.map(seats, change));
    }

    public RoomState eachPlayer(UnaryOperator<Player> change) {
        return eachSeat(seat -> seat.player() == null ? seat : seat.withPlayer(change.apply(seat.player())));
    }

    public RoomState eachMember(UnaryOperator<Member> change) {
        return eachSeat(seat -> seat.changing(change)).withFormer(Lists.map(former, change));
    }

    /** Call once a seat has passed from one guest to another. Whatever else in the round names its holder follows. */
    public RoomState followingSeat(String from, String to) {
        return round == null
                ? this
                : withRound(round.withSeatPassed(from, to)).eachPlayer(player -> player.withSeatsSwapped(from, to));
    }

    /** Takes away those guests' seats. People become former members, and bots are gone for good. */
    public RoomState dropping(List<Seat> dropped) {
        RoomState next = withoutSeats(Lists.map(dropped, Seat::guest));
        for (Seat seat : dropped) {
            next = seat.person() ? next.with(seat.member().withTeam(null)) : next;
        }
        return next.withinLimit();
    }

    /** Passers-by are forgotten first, so that a stream of them can't push out a score or a kick. */
    public RoomState withinLimit() {
        int excess = former.size() - FORMER_MEMBERS_KEPT;
        return excess <= 0
                ? this
                : withoutFormer(former.stream()
                        .sorted(Comparator.comparing(Member::pupil).thenComparing(member -> !member.passerBy()))
                        .limit(excess)
                        .map(Member::guest)
                        .toList());
    }

    /** With the rounds so far closed by the commit at that position. A class that has played none just goes on. */
    public RoomState inNextClass(long position) {
        CurrentClass ended = part(CurrentClass.class);
        if (round == null || round.number() < ended.firstRound()) {
            return this;
        }
        return with(new CurrentClass(ended.number() + 1, round.number() + 1, position))
                .withRound(round.outOfSeries()
                        .withPuzzle(new CurrentClass.Withheld())
                        .withSetter(null));
    }

    public RoomState withoutSeats(List<String> guests) {
        return withSeats(
                seats.stream().filter(seat -> !guests.contains(seat.guest())).toList());
    }

    public RoomState withoutFormer(List<String> guests) {
        return withFormer(former.stream()
                .filter(member -> !guests.contains(member.guest()))
                .toList());
    }
}
