package tilerace.api;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tilerace.limit.Limits;
import tilerace.review.Replays;
import tilerace.text.ErrorCode;
import tilerace.view.Json;

/** Bounds the memory that replays take: few pages are built at once, and those being sent share a budget of bytes. */
@Component
final class ReplayWriter {
    // Fewer than the connections for reading, so that rooms can load meanwhile.
    private static final int BUILT_AT_ONCE = 2;

    private final Semaphore building = new Semaphore(BUILT_AT_ONCE, true);
    private final AtomicLong inFlight = new AtomicLong();
    private final long budget;
    private final Json json;

    ReplayWriter(Limits limits, Json json) {
        this.budget = limits.mostReplayBytes();
        this.json = json;
    }

    /** Blocks until the caller has taken the page. */
    void write(Supplier<Replays.Replay> page, HttpServletResponse response) throws IOException {
        byte[] body = build(page);
        try {
            // The last page to be let in may pass the budget, so that no page is too large ever to be sent.
            if (inFlight.getAndAdd(body.length) >= budget) {
                throw ErrorCode.UNAVAILABLE.because("replays").refusal();
            }
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            response.getOutputStream().write(body);
        } finally {
            inFlight.addAndGet(-body.length);
        }
    }

    private byte[] build(Supplier<Replays.Replay> page) {
        building.acquireUninterruptibly();
        try {
            return json.encode(page.get());
        } finally {
            building.release();
        }
    }
}
