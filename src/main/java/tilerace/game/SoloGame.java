package tilerace.game;

import java.util.List;

/** A game that one player can play alone, since a move changes only their own board. The usual paces all suit it. */
public interface SoloGame extends Game {
    /** Plays a move that {@link #accept} gave for this board. */
    Board play(AcceptedMove move, Board board, Puzzle puzzle, Settings settings, long at);

    /** Spends the try of a player who missed the clock; a fallen player retries. */
    Board miss(Board board, Puzzle puzzle, long at);

    /** What a solved board has cost, for a contest in which everyone has had the same tries. */
    Cost cost(Board board, long thinkingMillis);

    /** How near a board is to being solved, from the results of its moves alone. Higher is nearer. */
    int progress(Board board);

    /** The tries that are enough for anyone who pays attention. A contest stops there. */
    int enoughTries(Settings settings);

    /** Whether a try is a walk of several moves, which is worth watching, rather than one move. */
    boolean triesAreWalks();

    @Override
    default List<Feat> feats(Board board, Settings settings) {
        return Feat.ofSolves(board, enoughTries(settings));
    }
}
