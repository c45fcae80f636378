package tilerace.limit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import tilerace.testkit.SettableClock;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

class RateLimitTest {
    private final AtomicLong time = new AtomicLong(10_000_000);
    private final SettableClock machine = new SettableClock(time::get);
    private final RateLimit limit = new RateLimit(true, machine, 1, Duration.ofMinutes(1), ErrorCode.RATE_LIMITED);

    @Test
    void itRefillsAsTimePassesWhateverTheWallClockSays() {
        limit.spend("Ana");
        machine.setAheadBy(Duration.ofHours(1));
        assertThatThrownBy(() -> limit.spend("Ana")).isInstanceOf(Refusal.class);

        machine.setAheadBy(Duration.ofHours(-1));
        time.addAndGet(60_000);

        assertThatCode(() -> limit.spend("Ana")).doesNotThrowAnyException();
    }
}
