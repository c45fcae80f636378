package tilerace.room.format;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tilerace.game.Game;
import tilerace.game.Settings;
import tilerace.room.PrivateState;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.round.Clocks;
import tilerace.round.PaceRules;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.round.RoundSettings;

/**
 * How a room's rounds follow each other: who enters the next, when it opens and closes, and what a finished board
 * earns and may see. The defaults here are those of rounds that the host starts one by one.
 */
public interface RoomFormat {
    /** Pass a round's own settings to ask about that round, and the room's to ask about the next. */
    static RoomFormat of(Settings settings) {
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
    default Settings enforce(Settings settings, Game game) {
        return settings;
    }

    default PaceRules pace(Settings settings) {
        return settings.get(RoundSettings.PACE).rules();
    }

    /**
     * The round that would start now.
     *
     * @throws Refusal if none can
     */
    NextRound next(RoomState state, Game game, long now);

    /** When the next round opens by itself for a seated player who is there, or {@link Clocks#NEVER}. */
    default long opensAt(RoomState state) {
        return Clocks.NEVER;
    }

    /** Whether people play whenever they like, not together. The settings may change while such a round runs. */
    default boolean asynchronous() {
        return false;
    }

    /** Whether a seated host who is offline gives way to this person. {@code round} is the room's latest. */
    default boolean replacesHost(Seat host, Seat candidate, @Nullable Round round) {
        return !asynchronous();
    }

    /** Whether the host may start a round with nobody seated. */
    default boolean startsEmpty() {
        return false;
    }

    /** Whether its rounds belong to dates, and so keep their end when the clock is set. Other rounds keep their length. */
    default boolean followsCalendar() {
        return false;
    }

    /**
     * What a format that follows the calendar keeps before its round's date is checked.
     *
     * @param broken whether the clock was stepped, or the service was down, since the room's last event
     */
    default PrivateState beforeClosing(RoomState state, long now, boolean broken) {
        return state.privateState();
    }

    /** For such a format: the way back, if a wrong clock has left the room on another date than today. */
    default Optional<Reopening> reopening(RoomState state, Function<Settings, Game> games, long now) {
        return Optional.empty();
    }

    /** The seat of someone who sits down while a round runs. */
    default Seat joining(Seat seat, Round round, Game game) {
        return seat;
    }

    /** The seat with its board's new state, and whatever that earns besides points. */
    default Seat played(Seat seat, Player player, Round round) {
        return seat.withPlayer(player);
    }

    /** A round that has just ended, with the time of the next if that follows by itself. */
    default Round ended(Round round, long now) {
        return round;
    }

    /** Whether its rooms are kept for over a year without a visit, since people come back to their records. */
    default boolean longLived() {
        return false;
    }

    /** Whether it can deal the daily puzzle of a past date. */
    default boolean takesDate() {
        return false;
    }

    /** Whether a player is told the solution while the round still runs. */
    default boolean tellsSolution(Player player) {
        return false;
    }
}
