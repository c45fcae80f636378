package tilerace.room.mode;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.game.Puzzle;
import tilerace.game.Settings;
import tilerace.room.Cause;
import tilerace.room.Part;
import tilerace.room.Parts;
import tilerace.room.RoomState;
import tilerace.round.EventType;

/** Gives each round its puzzle. One that needs material or a memory keeps it in {@link Part}s of the room. */
@FunctionalInterface
public interface Dealer {
    /**
     * @param setter the guest who supplied the puzzle
     * @param parts the room's, once it is dealt
     */
    record Deal(Puzzle puzzle, @Nullable String setter, Parts parts) {}

    /** A dealer that needs nothing but chance. */
    static Dealer of(BiFunction<Settings, RandomGenerator, Puzzle> draw) {
        return (state, now, random, playable) -> new Deal(draw.apply(state.settings(), random), null, state.parts());
    }

    /**
     * @param playable whether anybody in the room could play a deal
     * @throws Refusal if it has nothing to deal
     */
    Deal deal(RoomState state, long now, RandomGenerator random, Predicate<Deal> playable);

    /** Whether these settings give everyone one puzzle a day, as a club needs. */
    default boolean dealsDaily(Settings settings) {
        return false;
    }

    /** Whether these settings give a round a {@link tilerace.game.Sequence} of puzzles. */
    default boolean dealsSeveral(Settings settings) {
        return false;
    }

    /**
     * Looks at a room's settings, whichever mode they choose.
     *
     * @throws Refusal if they ask this dealer for something that the mode can't play
     */
    default void check(Settings settings, Mode mode) {}

    /** The daily puzzle that it would deal now, if it would deal one. */
    default Daily.@Nullable Id nextDaily(RoomState state, long now) {
        return null;
    }

    /** Whether the room has played that date's daily puzzle to its end. */
    default boolean hasPlayed(RoomState state, LocalDate date) {
        return false;
    }

    /** The settings to change if it has nothing to deal in a game night, which must go on. */
    default Map<String, Object> substitute(Settings settings) {
        return Map.of();
    }

    /** The event that ends a series early because nothing is left to deal. */
    default EventType runOutEvent() {
        return EventType.CONFIGURED;
    }

    /** Its parts as a new room has them. Every room has them, since a room can change its mode. */
    default List<Part> parts() {
        return List.of();
    }

    /** The records of the commands that guests can send it. */
    default List<Class<?>> commands() {
        return List.of();
    }

    /** Keeps its parts in step with the rest of the room. Every change passes through here. */
    default RoomState reconciled(RoomState before, RoomState next, Cause cause) {
        return next;
    }
}
