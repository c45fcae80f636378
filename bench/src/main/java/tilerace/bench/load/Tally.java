package tilerace.bench.load;

import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import tilerace.bench.wire.Client;

/** What has become of one step's moves so far. */
final class Tally {
    final Histogram micros = new Histogram(3);
    final Histogram playerMicros = new Histogram(3);
    final Histogram lateMicros = new Histogram(2);
    long moves;
    long answers;
    long expected;
    long deliveries;
    long bytes;
    long overLimit;

    private Client.@Nullable Reply refusal;

    void sent(int audience) {
        moves++;
        expected += audience;
    }

    void answered(Client.Reply reply) {
        answers++;
        if (!reply.ok()) {
            refusal = reply;
        }
    }

    void delivered(int size) {
        deliveries++;
        bytes += size;
    }

    void took(long nanos, boolean toPlayer) {
        micros.recordValue(nanos / 1000);
        if (nanos > Step.P99_LIMIT_MILLIS * 1_000_000) {
            overLimit++;
        }
        if (toPlayer) {
            playerMicros.recordValue(nanos / 1000);
        }
    }

    long unanswered() {
        if (refusal != null) {
            throw new IllegalStateException("A move was refused: " + refusal.json());
        }
        return moves - answers;
    }

    /** In a big room replies overtake events, so a move counts until its deliveries have come too. */
    long underWay() {
        long undelivered = expected == 0 ? 0 : moves * (expected - deliveries) / expected;
        return Math.max(unanswered(), undelivered);
    }

    boolean complete() {
        return unanswered() == 0 && deliveries == expected;
    }
}
