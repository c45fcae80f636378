package tilerace.round;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tilerace.game.AcceptedMove;
import tilerace.game.Feat;
import tilerace.game.Status;

/** Who may move, when the round ends and who won. */
public interface Pace {
    /** How many clocks a player may miss in a row before they are out. */
    int MISSES_TO_QUIT = 2;

    /** The value of the {@code pace} setting. */
    String name();

    /** Says who moves first. */
    RoundState open(RoundState state, long now);

    /** Takes a move from a player who is on turn. */
    List<RoundEvent> move(RoundState state, Player player, AcceptedMove move, long now);

    /** Whether a player whose board is done may go on picking, for no rank. Nobody waits for them. */
    default boolean playsOn() {
        return false;
    }

    /** Closes an open board, and lets the others go on. */
    List<RoundEvent> resign(RoundState state, Player player, long now);

    /** The turn clock, or a player's own, has run out. */
    List<RoundEvent> timeOut(RoundState state, long now);

    /** Puts an open board back into the running round. By default it waits for its next turn. */
    default Player readmit(RoundState state, Player player, long now) {
        return player;
    }

    /** Brings up to date whatever follows from the rest of the state. Every event passes through here. */
    default RoundState settled(RoundState state) {
        return state;
    }

    boolean finished(RoundState state);

    /** The round has just ended, for whatever reason. The boards that this leaves open have failed. */
    default RoundState concluded(RoundState state) {
        return state;
    }

    /** Whether the player has a rank by now. */
    default boolean earnsRank(Player player, Round round) {
        return player.is(Status.SOLVED);
    }

    /** Orders those who earn a rank, best first; equals share a rank. */
    Comparator<Player> ranking(Round round);

    /**
     * How far a board has come, to order those that have no rank yet. The first number that differs decides, and higher
     * is ahead. Everybody is sent it, so it must tell no more than rivals may see.
     */
    default List<Integer> progress(Player player, Round round) {
        return List.of();
    }

    /** Whether a board without a rank holds a place for now. Where people play hours apart, it does not. */
    default boolean holdsPlace(Player player, Round round) {
        return player.open() && !round.asynchronous();
    }

    /** 1 if the board holds a place and 0 if not, and then its progress. Giving up counts as no progress. */
    default List<Integer> standing(Player player, Round round) {
        boolean placed = holdsPlace(player, round);
        List<Integer> progress = placed || !player.is(Status.QUIT) ? progress(player, round) : List.of();
        List<Integer> standing = new ArrayList<>(1 + progress.size());
        standing.add(placed ? 1 : 0);
        standing.addAll(progress);
        return List.copyOf(standing);
    }

    /** What a player did to the others in a finished round that counts towards a game night's awards. */
    default List<Feat> feats(Player player, List<Player> players) {
        return List.of();
    }

    default boolean admitsLatecomers() {
        return false;
    }

    /** Whether going first is an advantage, so that the players take turns to open such rounds. */
    default boolean hasOpener() {
        return false;
    }

    /** Whether the time that a player takes counts even when no clock runs. */
    default boolean timesThinking() {
        return false;
    }

    /** Whether its rounds follow each other by themselves, for as long as anybody watches. */
    default boolean endless() {
        return false;
    }

    /** What rivals see when the host has not said. */
    RivalsSee defaultRivalsSee();
}
