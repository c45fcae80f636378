package tilerace.chat;

import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.text.UnicodeSetSpanner;
import java.util.Optional;
import tilerace.game.chat.ChatAccess;
import tilerace.game.chat.Chatter;
import tilerace.room.RoomState;

/** One line of a chat. */
public record ChatMessage(String user, String name, String text) {

    private static final int LONGEST_MOVE = 200;
    // Chat clients append one of these to get a repeated message past the chat's own filter.
    private static final UnicodeSet IGNORABLE = new UnicodeSet("[:Default_Ignorable_Code_Point:]").freeze();

    /** The text without what a chat puts around a move. Only where the answer is a phrase can that hold spaces. */
    Optional<String> move(RoomState state) {
        if (text.length() > LONGEST_MOVE) {
            return Optional.empty();
        }
        // The board shows where a phrase has gaps, so this gives nothing away.
        boolean phrase = state.runningRound()
                .filter(round -> round.puzzle().solution().written().contains(" "))
                .isPresent();
        String bare = new UnicodeSetSpanner(IGNORABLE).deleteFrom(text).strip();
        return Optional.of(bare.startsWith("!") ? bare.substring(1) : bare)
                .filter(move -> !move.startsWith(" ") && (phrase || move.chars().noneMatch(Character::isWhitespace)));
    }

    /** Empty if they are banned, under the name that is shown or the one that they gave. */
    Optional<Chatter> author(RoomState state) {
        ChatAccess access = ChatAccess.of(state);
        return Optional.of(Chatter.named(user, name, state.settings()))
                .filter(by -> !access.bans(by) && !access.bans(new Chatter(user, name)));
    }
}
