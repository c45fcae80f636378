package tilerace.review;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.room.Change;
import tilerace.room.Member;
import tilerace.room.Seat;
import tilerace.round.Player;

/** The members of one class as they stand now, or stood when it ended. Stored rounds are shown through it. */
final class Roll {
    private final int classNumber;
    private final Map<Long, Member> byId = new HashMap<>();
    private final Map<String, Member> byGuest = new HashMap<>();

    Roll(int classNumber, List<Member> members) {
        this.classNumber = classNumber;
        for (Member member : members) {
            byId.put(member.id(), member);
            byGuest.put(member.guest(), member);
        }
    }

    int classNumber() {
        return classNumber;
    }

    Optional<Member> heldBy(@Nullable String guest) {
        return Optional.ofNullable(byGuest.get(guest));
    }

    /** Those on the roster, by name. */
    List<Member> pupils() {
        return byId.values().stream()
                .filter(member -> member.pupil() && !member.hidden())
                .sorted(Comparator.comparing(Member::name))
                .toList();
    }

    boolean struckOff(Member recorded) {
        return byId.getOrDefault(recorded.id(), recorded).struckOff();
    }

    boolean has(String guest) {
        return byGuest.containsKey(guest);
    }

    /** A member as they were recorded, with their present guest and with what the host has done about them since. */
    Member now(Member recorded) {
        // The room may have forgotten a member, and made another when the same guest came back.
        Member current = byId.getOrDefault(recorded.id(), byGuest.getOrDefault(recorded.guest(), recorded));
        Member member = recorded.withGuest(current.guest()).withKick(current.kick());
        return current.renamed() ? member.withName(current.name()).withRenamed(true) : member;
    }

    /** A stored change with today's names, and with the ids that it recorded. The kicked lose their places. */
    Change applyTo(Change change) {
        List<Seat> seats = Lists.map(change.seats(), seat -> {
            Seat named = seat.withMember(now(seat.member()).withGuest(seat.guest()));
            return named.member().hidden() ? ranked(named, rank -> null) : named;
        });
        return change.withSeats(change.cause().endsRound() ? closedUp(seats) : seats);
    }

    private static List<Seat> closedUp(List<Seat> seats) {
        List<Integer> ranks = seats.stream()
                .flatMap(seat -> Stream.ofNullable(seat.player()))
                .flatMap(player -> Stream.ofNullable(player.rank()))
                .toList();
        return Lists.map(
                seats,
                seat -> ranked(
                        seat,
                        rank -> 1
                                + (int) ranks.stream()
                                        .filter(other -> other < rank)
                                        .count()));
    }

    private static Seat ranked(Seat seat, Function<Integer, @Nullable Integer> change) {
        Player player = seat.player();
        return player == null || player.rank() == null
                ? seat
                : seat.withPlayer(player.withRank(change.apply(player.rank())));
    }
}
