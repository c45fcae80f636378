package tilerace.text;

/** Why a request is refused: a code, and one sentence of the catalogue. */
@FunctionalInterface
public interface Reason {
    /** The arguments fill the gaps in the sentence. */
    Refusal refusal(Object... arguments);
}
