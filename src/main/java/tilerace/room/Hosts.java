package tilerace.room;

import org.jspecify.annotations.Nullable;
import tilerace.text.ErrorCode;

/**
 * Who runs a room.
 *
 * @param host the owner, or a player who stands in while the owner is away
 * @param ownerLeft the owner has given the room up, and nobody was there to take it
 */
public record Hosts(String owner, String host, boolean ownerLeft) {
    public static Hosts of(String owner) {
        return new Hosts(owner, owner, false);
    }

    public boolean includes(@Nullable String guest) {
        return host.equals(guest) || owner.equals(guest);
    }

    public void requireHost(String guest) {
        if (!includes(guest)) {
            throw ErrorCode.NOT_HOST.refusal();
        }
    }

    public void requireOwner(String guest) {
        requireHost(guest);
        if (!guest.equals(owner)) {
            throw ErrorCode.NOT_OWNER.refusal();
        }
    }
}
