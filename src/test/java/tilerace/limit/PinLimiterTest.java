package tilerace.limit;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilerace.testkit.SettableClock;
import tilerace.text.ErrorCode;
import tilerace.text.Refusals;

class PinLimiterTest {
    private final PinLimiter pins = new PinLimiter(true, new SettableClock(() -> 0L));

    private String attempt(String guest, boolean right) {
        return pins.<String>attempt(
                        "school",
                        guest,
                        () -> right ? completedFuture("OK") : failedFuture(ErrorCode.BAD_PIN.refusal()))
                .exceptionally(failure -> Refusals.behind(failure).code().name())
                .join();
    }

    private long guesses(String guest) {
        return IntStream.range(0, 50)
                .filter(n -> attempt(guest, false).equals("BAD_PIN"))
                .count();
    }

    @Test
    void onlyWrongPinsCountAndTheLimitDoesNotTellARightOne() {
        assertThat(IntStream.range(0, 200).mapToObj(n -> attempt("tablet", true)))
                .containsOnly("OK");
        assertThat(guesses("tablet")).isEqualTo(10);
        assertThat(attempt("tablet", true)).isEqualTo("RATE_LIMITED");
    }

    @Test
    void aGuesserWithManyGuestsIsSlowedAndTheClassStillGetsIn() {
        assertThat(IntStream.range(0, 20)
                        .mapToLong(n -> guesses("guesser " + n))
                        .sum())
                .isEqualTo(120 + 8 * 3);
        assertThat(attempt("pupil", false)).isEqualTo("BAD_PIN");
        assertThat(attempt("pupil", true)).isEqualTo("OK");
    }
}
