package tilerace.game;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What a mode plays: its settings, its boards and its moves. Who moves when, and who wins, is up to its pace. */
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

    /** Whether those who have seats get boards. If not, a round needs no seats. */
    default boolean hasBoards() {
        return true;
    }

    Board emptyBoard(Puzzle puzzle, Settings settings);

    /**
     * Checks what a player typed, in either case.
     *
     * @throws Refusal if this board can't take the move
     */
    AcceptedMove accept(String input, Board board, Puzzle puzzle, Settings settings);

    /** What a finished board counts towards a game night's awards. */
    default List<Feat> feats(Board board, Settings settings) {
        return List.of();
    }

    /** Whether bots can play this puzzle. If not, they sit the round out. */
    default boolean hasBots(Puzzle puzzle) {
        return true;
    }

    /** A fresh bot for one round, which is told only what everybody may know. */
    Bot bot(Skill skill, Puzzle.@Nullable Shown puzzle, Settings settings, RandomGenerator random);

    /**
     * Separates skill from luck in a finished round.
     *
     * @param played every move, in order
     * @return each player's notes
     */
    Map<String, List<ReviewNote>> review(List<Played> played, Puzzle puzzle, Settings settings);
}
