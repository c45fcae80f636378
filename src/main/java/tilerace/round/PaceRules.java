package tilerace.round;

import java.util.Comparator;
import java.util.List;
import tilerace.game.Game;
import tilerace.game.Status;

/** Who may move, when the round ends and who won. A pace knows no game by name. */
public interface PaceRules {
    /** Says who moves first. */
    RoundState open(RoundState state, long now);

    /**
     * Checks what a player typed, and gives it in its stored form.
     *
     * @throws Refusal if their board can't take it
     */
    default String accept(RoundState state, Player player, String input) {
        Round round = state.round();
        return state.game().isSecret(input, round.secret())
                ? round.secret()
                : state.game().accept(input, player.board(), round.gameSettings());
    }

    /** Whether a move waits as a pick, which is shown in its stored form, before it is played. */
    default boolean holdsPicks() {
        return false;
    }

    /** Takes an accepted move from a player who is on turn. */
    List<RoundEvent> move(RoundState state, Player player, String move, long now);

    /** Closes an open board, and lets the others go on. */
    List<RoundEvent> resign(RoundState state, Player player, long now);

    /** The turn clock has run out. */
    List<RoundEvent> timeOut(RoundState state, long now);

    boolean finished(RoundState state);

    /** Whether the player has a rank by now. */
    default boolean earnsRank(Player player, Round round) {
        return player.is(Status.SOLVED);
    }

    /** Orders those who earn a rank, best first; equals share a rank. */
    Comparator<Player> ranking(RoundState state);

    boolean admitsLatecomers();

    /** What rivals see when the host has not said. */
    RivalsSee defaultRivalsSee(Game game);
}
