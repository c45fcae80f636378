package tilerace.game.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.room.Part;
import tilerace.room.RoomState;

/**
 * Who may bring chat into a room. None of it is shown.
 *
 * @param banned users or names
 */
public record ChatAccess(@Nullable Key chatKey, List<String> banned) implements Part {

    /** It opens the room only while the room is still that owner's. */
    public record Key(String secret, String owner) {}

    public static ChatAccess of(RoomState state) {
        return state.parts().find(ChatAccess.class).orElse(new ChatAccess(null, List.of()));
    }

    public static Optional<String> keyOf(RoomState state) {
        return Optional.ofNullable(of(state).chatKey())
                .filter(key -> key.owner().equals(state.owner()))
                .map(Key::secret);
    }

    public static boolean opens(String offered, RoomState state) {
        return keyOf(state)
                .filter(key -> MessageDigest.isEqual(key.getBytes(UTF_8), offered.getBytes(UTF_8)))
                .isPresent();
    }

    public boolean bans(Chatter chatter) {
        return banned.stream().anyMatch(chatter::isCalled);
    }
}
