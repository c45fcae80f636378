package tilerace.limit;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.unit.DataSize;

/**
 * The {@code tilerace.limits.*} options. Commands and reactions count per ten seconds, the other rates per minute. Each
 * time names its unit, or a retention of "30" would delete rooms after 30 milliseconds. Those without a default
 * follow the {@link Heap}.
 */
@ConfigurationProperties("tilerace.limits")
public record Limits(
        @DefaultValue("true") boolean rateLimited,
        @DefaultValue("16KB") DataSize frameSize,
        @DefaultValue("16KB") DataSize bodySize,
        @DefaultValue("8") int jsonDepth,
        @DefaultValue("300") int commandsPerConnection,
        @DefaultValue("400") int commandsPerGuest,
        @DefaultValue("10") int reactionsPerGuest,
        @DefaultValue("512") int unansweredCommands,
        @DefaultValue("2000") int unansweredPerAddress,
        @DefaultValue("16") int subscriptions,

        @DefaultValue("10s") @DurationUnit(ChronoUnit.SECONDS)
        Duration connectTime,

        @DefaultValue("30s") @DurationUnit(ChronoUnit.SECONDS)
        Duration silence,

        @DefaultValue("1MB") DataSize backlog,

        @DefaultValue("10s") @DurationUnit(ChronoUnit.SECONDS)
        Duration stall,

        @Nullable Integer connections,
        @Nullable Integer connectionsPerAddress,
        @DefaultValue("600") int guestsPerAddress,
        @DefaultValue("120") int roomsPerAddress,
        @DefaultValue("120") int wrongCodesPerAddress,
        @DefaultValue("6000") int requestsPerAddress,
        @DefaultValue("16") int parallelRequests,
        @DefaultValue("2GB") DataSize storagePerAddress,
        @Nullable DataSize replaysInFlight,
        @DefaultValue("10") int botsPerRoom,
        @DefaultValue("300") int seatsPerRound,
        @DefaultValue("20000") int roomsInMemory,
        @DefaultValue("20") int roomsPercentPerAddress,

        @DefaultValue("5m") @DurationUnit(ChronoUnit.SECONDS)
        Duration roomIdle,

        @DefaultValue("30d") @DurationUnit(ChronoUnit.DAYS) Duration roomRetention) {
    // An idle socket was measured at 14 KB.
    private static final int SOCKET_BYTES = 16 * 1024;

    // Some servers read 0 as "no limit". Here it would refuse everybody, or delete every room.
    public Limits {
        LongStream amounts = LongStream.of(
                frameSize.toBytes(),
                bodySize.toBytes(),
                jsonDepth,
                commandsPerConnection,
                commandsPerGuest,
                reactionsPerGuest,
                unansweredCommands,
                subscriptions,
                connectTime.toMillis(),
                silence.toMillis(),
                backlog.toBytes(),
                stall.toMillis(),
                requireNonNullElse(connections, 1),
                requireNonNullElse(connectionsPerAddress, 1),
                guestsPerAddress,
                roomsPerAddress,
                wrongCodesPerAddress,
                requestsPerAddress,
                parallelRequests,
                seatsPerRound,
                roomsInMemory,
                roomsPercentPerAddress,
                unansweredPerAddress,
                storagePerAddress.toBytes(),
                replaysInFlight == null ? 1 : replaysInFlight.toBytes(),
                roomIdle.toMillis(),
                roomRetention.toMillis());
        if (amounts.anyMatch(amount -> amount <= 0)) {
            throw new IllegalArgumentException("A limit must be more than 0.");
        }
    }

    public int mostConnections() {
        return requireNonNullElse(connections, connectionsThatFit());
    }

    public int mostConnectionsPerAddress() {
        return requireNonNullElse(connectionsPerAddress, connectionsThatFit() / 4);
    }

    public long mostReplayBytes() {
        return replaysInFlight == null
                ? Math.min(DataSize.ofMegabytes(32).toBytes(), Heap.REPLAYS.bytes())
                : replaysInFlight.toBytes();
    }

    private static int connectionsThatFit() {
        return (int) Math.min(20_000, Heap.SOCKETS.bytes() / SOCKET_BYTES);
    }
}
