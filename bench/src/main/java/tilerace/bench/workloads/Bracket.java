package tilerace.bench.workloads;

/** A search for the highest rate that holds: it strides until one rate holds and one fails, and then bisects. */
final class Bracket {
    private static final double PRECISION = 1.08;
    private static final int MOST_RATES = 15;

    private double stride;
    private double rate;
    private double held;
    private double failed = Double.POSITIVE_INFINITY;
    private int tried;

    Bracket(double guess, double stride) {
        this.rate = guess;
        this.stride = stride;
    }

    /** For a guess that is thought to be as good as the answer. */
    static Bracket near(double guess) {
        return new Bracket(guess, PRECISION);
    }

    /** The rate to try next. */
    double rate() {
        return rate;
    }

    double highestHeld() {
        return held;
    }

    boolean closed() {
        return (float) (failed / held) <= (float) PRECISION;
    }

    void record(boolean holds) {
        if (++tried > MOST_RATES) {
            throw new IllegalStateException("No limit was found within " + MOST_RATES + " rates. Is the machine busy?");
        }
        if (holds) {
            held = rate;
        } else {
            failed = rate;
        }
        if (held > 0 && Double.isFinite(failed)) {
            rate = Math.sqrt(held * failed);
            return;
        }
        // Two strides that fell short show a poor guess.
        if (tried == 3) {
            stride *= stride;
        }
        rate = holds ? rate * stride : rate / stride;
    }
}
