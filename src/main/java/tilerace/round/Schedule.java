package tilerace.round;

/** A round's place among the room's others. A round that the host starts by itself has none. */
public sealed interface Schedule {
    record Series(int number, int of) implements Schedule {
        public boolean finished() {
            return number >= of;
        }
    }

    /** A club's round for one date, given as days since 1970. */
    record Day(long day) implements Schedule {}

    record Challenge() implements Schedule {}
}
