package tilerace.room;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.OwnWord;
import tilerace.game.Settings;
import tilerace.round.Player;
import tilerace.round.Round;

/** All that a change may replace in a room. The rules make the next state; a change is the difference. */
public record RoomState(
        String host,
        Settings settings,
        @Nullable Round round,
        List<Seat> seats,
        @JsonProperty("ledger") PrivateState privateState,
        OwnWords ownWords,
        List<OwnWord> wordList) {

    public RoomState {
        // The first release stored neither.
        ownWords = requireNonNullElse(ownWords, OwnWords.NONE);
        wordList = requireNonNullElse(wordList, List.of());
    }

    /** A room with no words of its own. */
    public RoomState(
            String host, Settings settings, @Nullable Round round, List<Seat> seats, PrivateState privateState) {
        this(host, settings, round, seats, privateState, OwnWords.NONE, List.of());
    }
    /** The guest's seat, even one that they have left. */
    public Optional<Seat> seat(String id) {
        for (int index = 0; index < seats.size(); index++) {
            if (seats.get(index).id().equals(id)) {
                return Optional.of(seats.get(index));
            }
        }
        return Optional.empty();
    }

    public List<Seat> seated() {
        return seats.stream().filter(seat -> !seat.left()).toList();
    }

    public boolean playing() {
        return round != null && !round.over();
    }

    /** The round, while it is being played. */
    public Optional<Round> runningRound() {
        return playing() ? Optional.ofNullable(round) : Optional.empty();
    }

    /** Whether the guest set the word that is being played. */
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

    public Optional<Seat> occupied(String id) {
        return seat(id).filter(seat -> !seat.left());
    }

    public RoomState hostedBy(String guest) {
        return new RoomState(guest, settings, round, seats, privateState, ownWords, wordList);
    }

    public RoomState with(Settings next) {
        return new RoomState(host, next, round, seats, privateState, ownWords, wordList);
    }

    public RoomState with(Round next) {
        return new RoomState(host, settings, next, seats, privateState, ownWords, wordList);
    }

    public RoomState with(PrivateState next) {
        return new RoomState(host, settings, round, seats, next, ownWords, wordList);
    }

    public RoomState with(OwnWords next) {
        return new RoomState(host, settings, round, seats, privateState, next, wordList);
    }

    public RoomState withWordList(List<OwnWord> next) {
        return new RoomState(host, settings, round, seats, privateState, ownWords, next);
    }

    public RoomState withSeats(List<Seat> next) {
        return new RoomState(host, settings, round, next, privateState, ownWords, wordList);
    }

    public RoomState eachSeat(UnaryOperator<Seat> change) {
        return withSeats(Lists.map(seats, change));
    }

    /** Replaces the seat with that id, or appends it. */
    public RoomState with(Seat changed) {
        return seat(changed.id()).isPresent()
                ? eachSeat(seat -> seat.id().equals(changed.id()) ? changed : seat)
                : withSeats(Lists.plus(seats, changed));
    }

    public RoomState without(List<String> ids) {
        return withSeats(seats.stream().filter(seat -> !ids.contains(seat.id())).toList());
    }
}
