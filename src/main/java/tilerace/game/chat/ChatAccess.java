package tilerace.game.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.room.Change;
import tilerace.room.Part;
import tilerace.room.RoomState;
import tilerace.round.Round;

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

    @Override
    public Change inReplay(Change stored) {
        Round round = stored.round();
        return stored.withRound(round == null ? null : withoutBanned(round))
                .withParts(Lists.map(
                        stored.parts(),
                        part -> part instanceof ChatScores.Leaders leaders ? leaders.without(this::bans) : part));
    }

    Round withoutBanned(Round round) {
        return round.puzzle() instanceof ChatWord board ? round.withPuzzle(board.without(this::bans)) : round;
    }
}
