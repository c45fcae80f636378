package tilerace.room;

/** @param byOperator whether the server's operator has taken the room off the public list, which its host can't undo */
public record Unlisting(boolean byOperator) implements Part {
    public static final Unlisting NONE = new Unlisting(false);
}
