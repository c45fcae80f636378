package tilerace.room.format;

import java.util.Map;
import tilerace.game.Settings;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.mode.Mode;
import tilerace.round.Clocks;

/** How a room's rounds follow each other. The defaults here are those of rounds that the host starts one by one. */
public interface RoomFormat {
    /** Pass a round's own settings to ask about that round, and the room's to ask about the next. */
    static RoomFormat of(Settings settings, Mode mode) {
        if (settings.find(RoomSettings.PLAYLIST).isPresent()) {
            return new GameNight();
        }
        if (mode.pace().endless()) {
            return new EndlessRounds();
        }
        if (settings.get(RoomSettings.CHALLENGE)) {
            return new ChallengeFormat();
        }
        if (settings.get(RoomSettings.CLUB)) {
            return new ClubFormat();
        }
        return settings.get(RoomSettings.ROUNDS) > 0 ? new SeriesFormat() : new SingleRounds();
    }

    /**
     * The settings with the values that this format forces.
     *
     * @throws Refusal if they conflict with it
     */
    default Settings enforce(Settings settings, Mode mode) {
        return settings;
    }

    /**
     * The round that would start now.
     *
     * @throws Refusal if none can
     */
    NextRound next(RoomState state, long now);

    /** The settings that the next round lays over the room's. */
    default Map<String, Object> nextSettings(RoomState state) {
        return Map.of();
    }

    /** When the next round opens by itself for a seated player who is there, or {@link Clocks#NEVER}. */
    default long opensAt(RoomState state) {
        return Clocks.NEVER;
    }

    /** What follows from a round's start, its end, or a change of its seats or boards. */
    default RoomState recorded(RoomState before, RoomState after, long now) {
        return after;
    }

    /** The room with the points of the round that has just ended. */
    default RoomState scored(RoomState state, Mode mode) {
        int boards = state.players().size();
        return state.eachSeat(seat -> {
            int points = seat.player() == null ? 0 : seat.player().points(boards);
            return seat.changing(member -> member.withScore(member.score() + points));
        });
    }

    /** What follows when a series is changed, or cut short, in a break. */
    default RoomState rescheduled(RoomState state) {
        return state;
    }

    /** Whether round follows round for as long as anybody has the room open, with a seat or not. */
    default boolean endless() {
        return false;
    }

    /** Whether the owner has been gone for so long that the room passes to this person. */
    default boolean passesTo(Seat candidate, RoomState state) {
        return false;
    }
}
