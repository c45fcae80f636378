package tilerace.words;

/** Why an entry of a list is not one of its words. The protocol sends these names. */
public enum SkipReason {
    COMMENT,
    HEADER,
    TITLE,
    DUPLICATE,
    SHORT,
    LONG,
    LETTERS,
    NO_WORD,
    MEANING,
    ENCODING;

    /** Whether it is so surely no word that only a preview mentions it. */
    boolean isExpected() {
        return this == COMMENT || this == HEADER;
    }

    boolean isHeading() {
        return isExpected() || this == TITLE;
    }
}
