package tilerace.room;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tilerace.game.OwnWord;
import tilerace.game.Settings;
import tilerace.round.Round;

/**
 * An event with nothing hidden: the parts of a room that changed, whole. Applying it runs no rules, so a stored game
 * does not depend on today's word list or rule code.
 *
 * @param timeline set in the room's first event after a break in the service's time
 */
public record Change(
        long seq,
        long at,
        @Nullable Timeline timeline,
        Cause cause,
        @Nullable String host,
        @Nullable Settings settings,
        @Nullable Round round,
        List<Seat> seats,
        List<String> gone,
        @JsonProperty("ledger") @Nullable PrivateState privateState,
        @Nullable OwnWords ownWords,
        @Nullable List<OwnWord> wordList) {

    /**
     * A round's start carries every part but the word list, so that its replay needs nothing earlier. Its end carries
     * every seat.
     */
    public static Change between(
            RoomState before, RoomState after, Cause cause, long seq, long at, @Nullable Timeline timeline) {
        boolean whole = cause.startsRound();
        List<Seat> seats = new ArrayList<>();
        for (int index = 0; index < after.seats().size(); index++) {
            Seat seat = after.seats().get(index);
            if (whole || cause.endsRound() || !seat.equals(seatIn(before, seat.id(), index))) {
                seats.add(seat);
            }
        }
        List<String> gone = new ArrayList<>();
        for (int index = 0; index < before.seats().size(); index++) {
            String id = before.seats().get(index).id();
            if (seatIn(after, id, index) == null) {
                gone.add(id);
            }
        }
        return new Change(
                seq,
                at,
                timeline,
                cause,
                ifChanged(before.host(), after.host(), whole),
                ifChanged(before.settings(), after.settings(), whole),
                ifChanged(before.round(), after.round(), whole),
                List.copyOf(seats),
                List.copyOf(gone),
                ifChanged(before.privateState(), after.privateState(), whole),
                ifChanged(
                        before.ownWords(),
                        after.ownWords(),
                        whole && !after.ownWords().equals(OwnWords.NONE)),
                ifChanged(before.wordList(), after.wordList(), false));
    }

    /** A seat is nearly always where it was, which spares a search. */
    private static @Nullable Seat seatIn(RoomState state, String id, int likelyIndex) {
        List<Seat> seats = state.seats();
        return likelyIndex < seats.size() && seats.get(likelyIndex).id().equals(id)
                ? seats.get(likelyIndex)
                : state.seat(id).orElse(null);
    }

    private static <T> @Nullable T ifChanged(@Nullable T before, @Nullable T after, boolean always) {
        return always || !Objects.equals(before, after) ? after : null;
    }

    public Change withSeats(List<Seat> next) {
        return new Change(
                seq, at, timeline, cause, host, settings, round, next, gone, privateState, ownWords, wordList);
    }

    RoomState applyTo(RoomState state) {
        RoomState next = new RoomState(
                host == null ? state.host() : host,
                settings == null ? state.settings() : settings,
                round == null ? state.round() : round,
                state.seats(),
                privateState == null ? state.privateState() : privateState,
                ownWords == null ? state.ownWords() : ownWords,
                wordList == null ? state.wordList() : wordList);
        for (Seat seat : seats) {
            next = next.with(seat);
        }
        return gone.isEmpty() ? next : next.without(gone);
    }
}
