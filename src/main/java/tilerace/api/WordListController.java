package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.deal.OwnWords;
import tilerace.game.wordle.deal.PutList;
import tilerace.game.wordle.deal.WordList;
import tilerace.limit.StorageQuota;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.live.RoomManager;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;
import tilerace.words.RoomList;
import tilerace.words.SecondColumn;

/** A room's own word list. */
@RestController
final class WordListController {
    private static final Map<String, SecondColumn> SECOND_COLUMNS = Keywords.of(SecondColumn.class);

    private final RoomManager rooms;
    private final StorageQuota quota;
    private final RequestReader requests;

    private record Words(List<OwnWord> words) {}

    WordListController(RoomManager rooms, StorageQuota quota, RequestReader requests) {
        this.rooms = rooms;
        this.quota = quota;
        this.requests = requests;
    }

    @PutMapping("/api/rooms/{code}/words")
    RoomList put(@PathVariable String code, @RequestParam @Nullable String second, HttpServletRequest request) {
        Room room = requests.ownedRoom(request, code);
        if (second != null && !SECOND_COLUMNS.containsKey(second)) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal("second", String.join(", ", SECOND_COLUMNS.keySet()));
        }

        RoomList list = requests.file(request, saved -> RoomList.read(saved, SECOND_COLUMNS.get(second)));
        String address = requests.address(request);
        PutList command = new PutList(list.words());
        rooms.submit(
                        room.code(),
                        room.state().owner(),
                        UUID.randomUUID().toString(),
                        quota.charging(address, room.code(), command))
                .join();
        return list;
    }

    @GetMapping("/api/rooms/{code}/words")
    Words get(@PathVariable String code, HttpServletRequest request) {
        String guest = requests.requireGuest(request);
        RoomState state = requests.room(request, code).state();
        List<OwnWord> words = state.part(WordList.class).words();
        if (!OwnWords.readable(state, guest)) {
            state.hosts().requireOwner(guest);
            if (!words.isEmpty()) {
                throw ErrorCode.NOT_YOUR_LIST.refusal();
            }
        }
        return new Words(words);
    }
}
