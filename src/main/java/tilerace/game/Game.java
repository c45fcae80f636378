package tilerace.game;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** The rules of one game, for one board. Who moves when, and who wins, is a pace's business. */
public interface Game {
    /** The value of the {@code game} setting. */
    String name();

    /** The settings that only this game reads. */
    List<Setting<?>> settings();

    /** What this game prefers for settings that all games share, by name: {@code pace} and {@code turnSeconds}. */
    Map<String, Object> defaults();

    /**
     * The settings with the values that follow from this game's others.
     *
     * @param chosen the names of those that the host has set
     * @throws Refusal if they conflict
     */
    default Settings enforce(Settings settings, Set<String> chosen) {
        return settings;
    }

    /** Present in a game that can be played with a room's own words. */
    default Optional<OwnWordRules> ownWordRules() {
        return Optional.empty();
    }

    Deal deal(Settings settings, Instant now, History history, RandomGenerator random);

    Board emptyBoard();

    /**
     * Checks what a player typed, in either case, and gives it in its stored form. It is not told the secret, so no
     * refusal can leak it.
     *
     * @throws Refusal if this board can't take the move
     */
    String accept(String input, Board board, Settings settings);

    /** Whether the input is the whole secret. That is always a move, even if the word list has since changed. */
    default boolean isSecret(String input, String secret) {
        return false;
    }

    /** An accepted move in a form that also keeps how the input was written, where the stored form would lose that. */
    default String asWritten(String move, String input) {
        return move;
    }

    /** Plays a move that {@link #accept} or {@link #asWritten} gave for this board. */
    Board play(String secret, Board board, String move, long at);

    /** Spends the try of a player who missed the clock; a fallen player retries. */
    Board miss(String secret, Board board, long at);

    /** What a solved board has cost, for a contest in which everyone has had the same tries. */
    Cost cost(Board board, long thinkingMillis);

    /** The tries that are enough for anyone who pays attention. A contest stops there. */
    int enoughTries(Settings settings);

    /** Whether a try is a walk of several moves, which is worth watching, rather than one move. */
    boolean triesAreWalks();

    /** Whether these settings give everyone one puzzle a day, as a club needs. */
    default boolean dealsDaily(Settings settings) {
        return false;
    }

    /** How many of the known answers fit a board. It is not told the secret. Empty for a game with no list of them. */
    default Optional<Integer> answersLeft(Board board, Settings settings) {
        return Optional.empty();
    }

    /** Empty for a game that can't be played at the survival pace. */
    default Optional<SurvivalGame> survival() {
        return Optional.empty();
    }

    /** Whether bots can play a round with these settings. If not, they sit it out. */
    default boolean hasBots(Settings settings) {
        return true;
    }

    /** A fresh bot for one round. */
    Bot bot(Skill skill, Settings settings, RandomGenerator random);

    /**
     * Separates skill from luck in a finished round.
     *
     * @param played every move, in order
     * @param movesWereShared whether players saw each other's moves
     * @return each player's notes
     */
    Map<String, List<ReviewNote>> review(Settings settings, List<Played> played, boolean movesWereShared);
}
