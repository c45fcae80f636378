package tilerace.migration;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Status;
import tilerace.game.wordle.deal.OwnWords;
import tilerace.room.Member;
import tilerace.room.Seat;
import tilerace.round.Player;

/**
 * Makes members of one room's guests. Format 1 knew a person by their guest's id, and kept what belonged to them in
 * their seat and in four lists of the ledger.
 */
final class MemberUpgrade {
    private final Map<String, Long> ids = new HashMap<>();
    private final Map<String, Format1.OldSeat> seats = new LinkedHashMap<>();
    private final Map<String, Seat> converted = new HashMap<>();
    private final Map<String, Member> dropped = new LinkedHashMap<>();
    // Guests whose seat was granted to another, and stays only to show its board.
    private final Set<String> givenAway = new HashSet<>();
    private Format1.Ledger ledger;
    private @Nullable List<Member> former;
    // A live room numbers its members upwards from 1, so these never meet those.
    private long lastId;

    MemberUpgrade(Format1.Ledger ledger) {
        this.ledger = ledger;
    }

    void use(Format1.Ledger next) {
        ledger = next;
        former = null;
        converted.replaceAll((guest, seat) -> seat(requireNonNull(seats.get(guest))));
    }

    /** Call after {@link #use}, for a change that granted a seat: the heir takes over the holder's member. */
    void granted() {
        Format1.Grant grant = Lists.last(
                        1, Format1.orNone(requireNonNull(ledger.sanctions()).grants()))
                .get(0);
        ids.put(grant.to(), idOf(grant.from()));
        givenAway.add(grant.from());
    }

    void fold(List<Format1.OldSeat> changed, List<String> gone) {
        for (Format1.OldSeat seat : changed) {
            if (!seat.left() && givenAway.remove(seat.id())) {
                ids.remove(seat.id());
            }
            if (seats.put(seat.id(), seat) == null) {
                dropped.remove(seat.id());
                former = null;
            }
            converted.put(seat.id(), seat(seat));
        }
        for (String guest : gone) {
            seats.remove(guest);
            Seat seat = converted.remove(guest);
            former = null;
            if (givenAway.remove(guest)) {
                ids.remove(guest);
            } else if (seat != null && seat.person()) {
                dropped.put(guest, seat.member());
            }
        }
    }

    /** Those who have no seat now are gone with their class. Only their kicks went on in format 1. */
    void endClass() {
        dropped.clear();
        ids.keySet().retainAll(seats.keySet());
        former = null;
    }

    List<Seat> seats() {
        return seats.keySet().stream()
                .map(guest -> requireNonNull(converted.get(guest)))
                .toList();
    }

    List<Member> former() {
        if (former == null) {
            Map<String, Format1.FormerSeat> earned = new LinkedHashMap<>();
            Format1.orNone(ledger.formerSeats()).forEach(seat -> earned.put(seat.id(), seat));
            former = Stream.of(dropped.keySet(), earned.keySet(), ledger.kicked())
                    .flatMap(Collection::stream)
                    .distinct()
                    .filter(guest -> !seats.containsKey(guest))
                    .map(guest -> former(guest, earned.get(guest)))
                    .toList();
        }
        return former;
    }

    private Member former(String guest, Format1.@Nullable FormerSeat earned) {
        Member last = dropped.get(guest);
        Member member = Member.fresh(idOf(guest), guest, last == null ? "" : last.name())
                .withRenamed(last != null && last.renamed())
                .withRecord(last == null || !ledger.kicked().contains(guest) ? null : last.record());
        return withKick(
                earned == null
                        ? member
                        : member.withScore(earned.score()).withRecord(Conversions.record(earned.record())));
    }

    Seat seat(Format1.OldSeat old) {
        Member member = Member.fresh(idOf(old.id()), old.id(), old.name())
                .withRenamed((old.sanction() != null
                                && ledger.find(old.id(), "RENAMED").isPresent())
                        || "RENAMED".equals(old.sanction()))
                .withScore(old.score())
                .withTeam(old.team())
                .withRecord(Conversions.record(old.record()))
                .withSkill(old.skill());
        Player player = old.player() == null ? null : Conversions.player(old.player());
        if ("KICKED".equals(old.sanction())) {
            Seat before = converted.get(old.id());
            member = member.withKick(Member.Kick.WHILE_AWAY)
                    .withName(before == null ? old.name() : before.member().name());
            // A board that was kicked after its round kept its status, and must not earn a rank again.
            player = player == null || player.is(Status.QUIT) ? player : player.withBeforeKick(player.board());
        }
        List<String> claims =
                old.left() || old.claims() == null ? List.of() : old.claims().waiting();
        return new Seat(withKick(member), old.since(), old.left(), player, claims, List.of(), null)
                .marked(OwnWords.READY, old.wordReady());
    }

    /** The first release's kicks hid nothing, and have no entry among the sanctions. */
    private Member withKick(Member member) {
        return ledger.find(member.guest(), "KICKED")
                .map(kick -> member.withKick(kick.name() == null ? Member.Kick.WHILE_AWAY : Member.Kick.FROM_SEAT)
                        .withName(requireNonNullElse(kick.name(), member.name()))
                        .withScore(kick.score()))
                .orElse(ledger.kicked().contains(member.guest()) ? member.withKick(Member.Kick.SEAT_ONLY) : member);
    }

    private long idOf(String guest) {
        return ids.computeIfAbsent(guest, newcomer -> --lastId);
    }
}
