package tilerace.round;

/** How much of a board the other players see while the round runs, from least to most. */
public enum RivalsSee {
    /** Not even that it is there. Only the room's owner sees other people's seats. */
    NOTHING,
    /** Only that a move was made. */
    PROGRESS,
    /** Its result, such as the colours of a guess. */
    RESULTS,
    /** The move itself too. */
    MOVES
}
