package tilerace.guest;

/** Which of a guest's {@linkplain Credential credentials} still count. */
public interface Generations {

    /** The earliest generation that counts, as far as this node has heard. It hardly ever reads the database. */
    long of(String guest);

    /** Learns what other nodes have done. It blocks, and does nothing while the database fails. */
    void catchUp();
}
