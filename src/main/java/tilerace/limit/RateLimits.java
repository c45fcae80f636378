package tilerace.limit;

import java.time.Duration;
import java.util.function.ToLongFunction;
import tilerace.text.ErrorCode;
import tilerace.time.MachineClock;

/** Every rate limit. They are kept in memory, so each node has its own. */
public record RateLimits(
        RateLimit connectionCommands,
        RateLimit guestCommands,
        RateLimit reactions,
        RateLimit guests,
        RateLimit accounts,
        RateLimit wrongKeys,
        RateLimit rooms,
        RateLimit requests,
        RateLimit wordListBytes,
        RateLimit chatBytes,
        SharedBytes bodies,
        PinLimiter pins,
        ConcurrencyLimit unanswered,
        RoomShare roomShare,
        RoomCodeLimiter roomCodes) {
    // Sixteen of the largest lists, or hundreds of ordinary ones.
    private static final int WORD_LIST_BYTES_PER_ADDRESS = 8 * 1024 * 1024;
    // About 3,000 ordinary messages a second.
    private static final int CHAT_BYTES_PER_ADDRESS = 16 * 1024 * 1024;
    private static final int WRONG_KEYS_PER_ADDRESS = 10;

    /** {@code roomBytes} gives what a room takes of the heap, which is 0 unless it is in memory. */
    public static RateLimits of(Limits limits, MachineClock clock, ToLongFunction<String> roomBytes) {
        boolean on = limits.rateLimited();
        Duration burst = Duration.ofSeconds(10);
        Duration minute = Duration.ofMinutes(1);
        RoomShare share = new RoomShare(limits, roomBytes);
        return new RateLimits(
                new RateLimit(on, clock, limits.commandsPerConnection(), burst, ErrorCode.RATE_LIMITED),
                new RateLimit(on, clock, limits.commandsPerGuest(), burst, ErrorCode.RATE_LIMITED),
                new RateLimit(on, clock, limits.reactionsPerGuest(), burst, ErrorCode.RATE_LIMITED),
                new RateLimit(on, clock, limits.guestsPerAddress(), minute, ErrorCode.RATE_LIMITED.because("guests")),
                new RateLimit(on, clock, limits.guestsPerAddress(), minute, ErrorCode.RATE_LIMITED),
                new RateLimit(on, clock, WRONG_KEYS_PER_ADDRESS, minute, ErrorCode.RATE_LIMITED.because("keys")),
                new RateLimit(on, clock, limits.roomsPerAddress(), minute, ErrorCode.RATE_LIMITED.because("rooms")),
                new RateLimit(on, clock, limits.requestsPerAddress(), minute, ErrorCode.RATE_LIMITED),
                new RateLimit(on, clock, WORD_LIST_BYTES_PER_ADDRESS, minute, ErrorCode.RATE_LIMITED),
                new RateLimit(on, clock, CHAT_BYTES_PER_ADDRESS, minute, ErrorCode.RATE_LIMITED),
                new SharedBytes(on, Heap.BODIES.bytes()),
                new PinLimiter(on, clock),
                new ConcurrencyLimit(on, limits.unansweredPerAddress()),
                share,
                new RoomCodeLimiter(
                        on,
                        new RateLimit(
                                on,
                                clock,
                                limits.wrongCodesPerAddress(),
                                minute,
                                ErrorCode.RATE_LIMITED.because("codes")),
                        share));
    }
}
