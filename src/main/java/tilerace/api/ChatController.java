package tilerace.api;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import tilerace.chat.ChatMessage;
import tilerace.chat.Chats;
import tilerace.game.chat.ChatAccess;
import tilerace.game.chat.ChatCommands;
import tilerace.guest.Tokens;
import tilerace.limit.StorageQuota;
import tilerace.room.Room;
import tilerace.room.live.RoomManager;
import tilerace.text.Codes;
import tilerace.text.ErrorCode;
import tilerace.view.Json;

/** A stream's chat, and the key with which an overlay or a bot forwards it. */
@RestController
record ChatController(Chats chats, RoomManager rooms, StorageQuota quota, RequestReader requests) {

    private static final int MOST_MESSAGES = 500;
    private static final String KEY_PREFIX = "chat_";
    private static final int KEY_LENGTH = 30;
    private static final SecureRandom RANDOM = new SecureRandom();

    private record Counted(int counted) {}

    private record Key(String key) {}

    private record Bans(List<String> banned) {}

    @PostMapping("/api/rooms/{code}/chat")
    Counted post(@PathVariable String code, HttpServletRequest request) {
        Room room = opened(request, code);
        String address = requests.address(request);
        quota.requireLeft(address);
        List<ChatMessage> messages = messagesIn(requests.body(request));
        return new Counted(chats.take(room, messages, command -> quota.charging(address, room.code(), command))
                .join());
    }

    @GetMapping("/api/rooms/{code}/chat-key")
    Key key(@PathVariable String code, HttpServletRequest request) {
        Room room = requests.ownedRoom(request, code);
        return ChatAccess.keyOf(room.state()).map(Key::new).orElseGet(() -> issue(room, false, request));
    }

    @PostMapping("/api/rooms/{code}/chat-key")
    Key renewKey(@PathVariable String code, HttpServletRequest request) {
        return issue(requests.ownedRoom(request, code), true, request);
    }

    @GetMapping("/api/rooms/{code}/chat-bans")
    Bans bans(@PathVariable String code, HttpServletRequest request) {
        return new Bans(ChatAccess.of(requests.ownedRoom(request, code).state()).banned());
    }

    private Key issue(Room room, boolean renew, HttpServletRequest request) {
        var command = new ChatCommands.IssueKey(KEY_PREFIX + Codes.random(KEY_LENGTH, RANDOM), renew);
        rooms.runAsOwner(room, quota.charging(requests.address(request), room.code(), command));
        // Two pages may ask for the first key at once, and both must get the one that was stored.
        return new Key(ChatAccess.keyOf(requests.ownedRoom(request, room.code()).state())
                .orElseThrow(ErrorCode.NOT_OWNER::refusal));
    }

    /** The room, if the request has its chat key or its owner's token. */
    private Room opened(HttpServletRequest request, String code) {
        String bearer = Tokens.bearerIn(requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), ""));
        if (!bearer.startsWith(KEY_PREFIX)) {
            return requests.ownedRoom(request, code);
        }
        Room room = requests.room(request, code);
        if (!ChatAccess.opens(bearer, room.state())) {
            throw ErrorCode.UNAUTHENTICATED.because("chatKey").refusal();
        }
        return room;
    }

    private static List<ChatMessage> messagesIn(Map<String, @Nullable Object> body) {
        if (!(body.get("messages") instanceof List<?> messages)) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal("messages", "[{user, name, text}]");
        }
        if (messages.size() > MOST_MESSAGES) {
            throw ErrorCode.TOO_LARGE.because("messages").refusal(MOST_MESSAGES);
        }
        return messages.stream().map(ChatController::message).toList();
    }

    private static ChatMessage message(@Nullable Object json) {
        Map<String, @Nullable Object> fields = Json.asObject(json)
                .orElseThrow(() -> ErrorCode.BAD_REQUEST.because("field").refusal("messages", "[{user, name, text}]"));
        if (!(fields.get("user") instanceof String user)
                || user.isBlank()
                || user.length() > ChatCommands.LONGEST_USER) {
            throw ErrorCode.BAD_REQUEST.because("chatUser").refusal(ChatCommands.LONGEST_USER);
        }
        return new ChatMessage(user, fields.get("name") == null ? user : text(fields, "name"), text(fields, "text"));
    }

    private static String text(Map<String, @Nullable Object> fields, String name) {
        if (!(fields.get(name) instanceof String text)) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal(name, "string");
        }
        return text;
    }
}
