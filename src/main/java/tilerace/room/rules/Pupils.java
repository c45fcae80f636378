package tilerace.room.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import tilerace.game.Lists;
import tilerace.game.Settings;
import tilerace.room.Cause;
import tilerace.room.Cause.LeaveReason;
import tilerace.room.HostChoices;
import tilerace.room.Member;
import tilerace.room.Pupil;
import tilerace.room.RoomSettings;
import tilerace.room.RoomSettings.SeatAccess;
import tilerace.room.RoomState;
import tilerace.room.Roster;
import tilerace.room.Seat;
import tilerace.round.EventType;
import tilerace.text.Codes;
import tilerace.text.ErrorCode;

/** What a roster does to a room. A pupil's member passes from device to device, and between them is held by nobody. */
public final class Pupils {

    private Pupils() {}

    /**
     * Replaces the roster. A pupil who keeps their name or their PIN keeps their seat and results. A new PIN signs their
     * device out, and whoever is no longer listed loses their seat. An empty roster only opens the room again.
     */
    public record PutRoster(List<Pupil> pupils) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.state().hosts().requireOwner(guest);
            Map<Pupil, Long> known = matched(pupils, draft.state());
            for (Member was : Roster.pupilsOf(draft.state())) {
                boolean keepsPin = known.entrySet().stream()
                        .anyMatch(match -> match.getValue() == was.id()
                                && match.getKey().pin().equals(was.pin()));
                if (!keepsPin && !pupils.isEmpty()) {
                    release(draft, was);
                }
                if (!known.containsValue(was.id()) && !pupils.isEmpty()) {
                    draft.state()
                            .occupied(Member.nobody(was.id()))
                            .ifPresent(seat -> Seating.unseat(draft, draft.state(), seat, LeaveReason.REMOVED));
                }
            }
            draft.change(
                    Cause.of(EventType.ROSTER, guest), withSeatsFor(pupils.size(), enrolled(draft.state(), known)));
        }

        private RoomState enrolled(RoomState before, Map<Pupil, Long> known) {
            RoomState state =
                    before.eachMember(member -> member.withPin(null)).eachSeat(seat -> seat.withClaims(List.of()));
            long idsUsed = state.part(Roster.class).idsUsed();
            List<Long> order = new ArrayList<>();
            for (Pupil pupil : pupils) {
                idsUsed++;
                long id = known.getOrDefault(pupil, -idsUsed);
                Member member = state.members().stream()
                        .filter(each -> each.id() == id)
                        .findFirst()
                        .orElseGet(() -> Member.fresh(id, Member.nobody(id), ""));
                state = state.with(
                        member.withName(pupil.name()).withRenamed(true).withPin(pupil.pin()));
                order.add(id);
            }
            return state.withinLimit().with(new Roster(List.copyOf(order), idsUsed));
        }
    }

    /** The ids of the members that these pupils are already. A name counts before a PIN, so that two can swap PINs. */
    private static Map<Pupil, Long> matched(List<Pupil> pupils, RoomState state) {
        List<Member> free = new ArrayList<>(state.members().stream()
                .filter(member ->
                        member.pupil() || (member.person() && !member.guest().equals(state.owner())))
                .sorted(Comparator.comparing(member -> !member.pupil()))
                .toList());
        List<BiPredicate<Pupil, Member>> tests = List.of(
                (pupil, member) -> pupil.name().equalsIgnoreCase(member.name()),
                (pupil, member) -> pupil.pin().equals(member.pin()));

        Map<Pupil, Long> known = new HashMap<>();
        for (BiPredicate<Pupil, Member> same : tests) {
            for (Pupil pupil : pupils) {
                free.stream()
                        .filter(member -> !known.containsKey(pupil) && same.test(pupil, member))
                        .findFirst()
                        .ifPresent(member -> {
                            known.put(pupil, member.id());
                            free.remove(member);
                        });
            }
        }
        return known;
    }

    /** No pupil finds the room full because of those who are in it already, or because the owner plays too. */
    private static RoomState withSeatsFor(int pupils, RoomState state) {
        long others =
                state.seated().stream().filter(seat -> !seat.member().pupil()).count();
        int needed = (int) Math.min(Pupil.MOST_IN_A_CLASS, pupils + Math.max(1, others));
        if (needed <= state.settings().get(RoomSettings.MAX_PLAYERS)) {
            return state;
        }

        HostChoices choices = state.part(HostChoices.class);
        Settings chosen = new Settings(choices.settings()).with(RoomSettings.MAX_PLAYERS, needed);
        return state.withSettings(state.settings().with(RoomSettings.MAX_PLAYERS, needed))
                .with(new HostChoices(chosen.values(), choices.invitation()));
    }

    /** Signs a member's device out and removes them, so that their name can then be erased. */
    public record StrikeOff(long member) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.state().hosts().requireOwner(guest);
            for (Member struck : draft.state().members()) {
                if (struck.id() == member) {
                    release(draft, struck);
                    new Moderation.Kick(Member.nobody(member)).decide(draft, guest);
                }
            }
        }
    }

    /** Gives the guest that pupil's seat, whole. Whoever used this device before keeps theirs, for another. */
    static void join(Draft draft, String guest, String typedPin) {
        RoomState state = draft.state();
        String pin = Codes.pin(typedPin);
        Member pupil = state.members().stream()
                .filter(member -> pin != null && pin.equals(member.pin()))
                .findFirst()
                .orElseThrow(ErrorCode.BAD_PIN::refusal);
        boolean seated = state.occupied(pupil.guest()).isPresent();
        if (pupil.kick() != null) {
            throw ErrorCode.KICKED.refusal();
        }
        if (!seated && state.settings().get(RoomSettings.SEATING) == SeatAccess.LOCKED) {
            throw ErrorCode.SEATING_LOCKED.refusal();
        }
        if (state.occupied(guest).filter(seat -> !seat.member().pupil()).isPresent()) {
            throw ErrorCode.BAD_REQUEST.because("seated").refusal();
        }

        state.member(guest).filter(held -> held.id() != pupil.id()).ifPresent(held -> release(draft, held));
        RoomState next = passed(draft.state(), pupil, guest);
        if (seated) {
            draft.change(Cause.of(EventType.JOINED, guest), next);
        } else {
            draft.amend(next);
            Seating.requireSpace(draft, guest);
            Seating.seat(draft, pupil.withGuest(guest));
        }
    }

    /** The member stays as they are, with their seat and board, but no guest holds them. */
    static void release(Draft draft, Member member) {
        String nobody = Member.nobody(member.id());
        draft.change(Cause.of(EventType.GRANTED, nobody), passed(draft.state(), member, nobody));
    }

    private static RoomState passed(RoomState state, Member member, String to) {
        String from = member.guest();
        if (from.equals(to)) {
            return state;
        }

        Seat seat = state.seat(from).orElse(null);
        RoomState next = seat == null
                ? state.withFormer(
                        Lists.map(state.former(), each -> each.id() == member.id() ? each.withGuest(to) : each))
                : state.withoutSeats(List.of(from)).with(seat.heldBy(to));
        return next.followingSeat(from, to);
    }
}
