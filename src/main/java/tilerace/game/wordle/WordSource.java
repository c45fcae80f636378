package tilerace.game.wordle;

/** Where a round's word comes from. */
public enum WordSource {
    DAILY,
    RANDOM,
    /** The room's own list. */
    LIST,
    /** A player. */
    SET;

    public boolean own() {
        return this == LIST || this == SET;
    }
}
