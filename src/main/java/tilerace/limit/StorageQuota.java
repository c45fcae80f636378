package tilerace.limit;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tilerace.room.rules.Command;
import tilerace.text.ErrorCode;
import tilerace.time.MachineClock;

/**
 * How many bytes of commits an address may store. A room's commits count against the address that last had a command
 * accepted there, so whoever starts a round also pays for its bots and clocks.
 */
public final class StorageQuota {
    private final boolean enforced;
    private final RateLimit bytes;
    private final Map<String, Payers> payers = new ConcurrentHashMap<>();

    private static final class Payers {
        // The addresses of guests whose commands are decided and not yet stored. Several may be stored together.
        private final Map<String, String> expected = new ConcurrentHashMap<>(4);
        private volatile @Nullable String latest;
    }

    public StorageQuota(Limits limits, MachineClock clock) {
        this.enforced = limits.rateLimited();
        this.bytes = new RateLimit(
                enforced,
                clock,
                limits.storagePerAddress().toBytes(),
                Duration.ofDays(1),
                ErrorCode.RATE_LIMITED.because("storage"));
    }

    /** A command that is decided only within the quota of the address that sent it. */
    public Command charging(String address, String code, Command command) {
        return (draft, guest) -> {
            bytes.requireLeft(address);
            command.decide(draft, guest);
            if (enforced) {
                payers.computeIfAbsent(code, room -> new Payers()).expected.put(guest, address);
            }
        };
    }

    public void requireLeft(String address) {
        bytes.requireLeft(address);
    }

    /** For what is stored outside the rooms. */
    public void spend(String address, int size) {
        bytes.spend(address, size);
    }

    /** Refuses a bot's move while its room's payer has nothing left. */
    public void admitBot(String code) {
        Payers room = payers.get(code);
        String payer = room == null ? null : room.latest;
        if (payer != null) {
            bytes.requireLeft(payer);
        }
    }

    /** Call in the room's own order. {@code sender} is absent for what a clock did. */
    public void stored(String code, @Nullable String sender, int size) {
        Payers room = payers.get(code);
        if (room == null) {
            return;
        }
        String own = sender == null ? null : room.expected.remove(sender);
        String payer = own == null ? room.latest : own;
        if (payer != null) {
            room.latest = payer;
            bytes.charge(payer, size);
        }
    }

    /** Call when the room leaves memory. */
    public void forget(String code) {
        payers.remove(code);
    }
}
