package tilerace.game.chat;

import java.util.List;
import tilerace.game.Lists;
import tilerace.room.Cause;
import tilerace.room.RoomState;
import tilerace.room.rules.Command;
import tilerace.room.rules.Draft;
import tilerace.round.EventType;
import tilerace.round.Round;
import tilerace.text.ErrorCode;

/** The commands with which an owner looks after a chat. */
public final class ChatCommands {

    public static final int LONGEST_USER = 100;

    private static final int MOST_BANS = 500;
    private static final EventType MODERATED = new EventType("chat");

    private ChatCommands() {}

    /** Ignores somebody from now on, and takes their name off the board, the tables and the replays. */
    public record Ban(String user) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            RoomState state = draft.state();
            state.hosts().requireOwner(guest);
            if (user.isBlank() || user.length() > LONGEST_USER) {
                throw ErrorCode.BAD_REQUEST.because("chatUser").refusal(LONGEST_USER);
            }
            ChatAccess access = ChatAccess.of(state);
            List<String> banned = Lists.plus(Lists.without(access.banned(), user), user);
            if (banned.size() > MOST_BANS) {
                throw ErrorCode.TOO_LARGE.because("bans").refusal(MOST_BANS);
            }
            var next = new ChatAccess(access.chatKey(), banned);
            Round round = state.round();
            draft.change(
                    Cause.of(MODERATED, guest),
                    ChatScores.changed(state, scores -> scores.without(next::bans))
                            .withRound(round == null ? null : next.withoutBanned(round))
                            .with(next));
        }
    }

    public record Unban(String user) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            RoomState state = draft.state();
            state.hosts().requireOwner(guest);
            ChatAccess access = ChatAccess.of(state);
            if (access.banned().contains(user)) {
                draft.change(
                        Cause.of(MODERATED, guest),
                        state.with(new ChatAccess(access.chatKey(), Lists.without(access.banned(), user))));
            }
        }
    }

    public enum Table {
        STREAM,
        ALL_TIME
    }

    /** This stream is part of all time, so resetting that table empties both. */
    public record ResetTable(Table table) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            draft.state().hosts().requireOwner(guest);
            draft.change(
                    Cause.of(MODERATED, guest),
                    ChatScores.changed(
                            draft.state(), scores -> table == Table.STREAM ? scores.forNewStream() : ChatScores.NONE));
        }
    }

    /** Only the server sends this, with a secret that it has made. Without {@code renew}, a key that works is kept. */
    public record IssueKey(String secret, boolean renew) implements Command {
        @Override
        public void decide(Draft draft, String guest) {
            RoomState state = draft.state();
            state.hosts().requireOwner(guest);
            if (renew || ChatAccess.keyOf(state).isEmpty()) {
                var key = new ChatAccess.Key(secret, guest);
                draft.change(
                        Cause.of(MODERATED, guest),
                        state.with(new ChatAccess(key, ChatAccess.of(state).banned())));
            }
        }
    }
}
