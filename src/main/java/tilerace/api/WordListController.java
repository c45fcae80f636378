package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.deal.OwnWords;
import tilerace.game.wordle.deal.PutList;
import tilerace.game.wordle.deal.WordList;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.limit.StorageQuota;
import tilerace.room.Room;
import tilerace.room.RoomState;
import tilerace.room.live.RoomManager;
import tilerace.text.ErrorCode;
import tilerace.words.Choices;
import tilerace.words.ListPreview;
import tilerace.words.RoomList;
import tilerace.words.SecondColumn;

/** A room's own word list, and the preview of any list. */
@RestController
record WordListController(RoomManager rooms, StorageQuota quota, RequestReader requests) {

    private record Word(String word, @Nullable String meaning) {}

    private record Words(List<Word> words) {}

    private record Report(
            List<Word> words,
            List<RoomList.Skipped> skipped,
            @Nullable SecondColumn second) {}

    @PostMapping("/api/words/preview")
    ListPreview preview(@RequestParam(defaultValue = "en") String language, HttpServletRequest request) {
        requests.requireGuest(request);
        Alphabet alphabet = Alphabet.find(language, false)
                .orElseThrow(() -> ErrorCode.BAD_REQUEST.because("field").refusal("language", "en, es, ko, …"));
        return requests.file(request, saved -> ListPreview.read(saved, Choices.of(request::getParameter), alphabet))
                .withLanguages();
    }

    @PutMapping("/api/rooms/{code}/words")
    Report put(@PathVariable String code, HttpServletRequest request) {
        Room room = requests.ownedRoom(request, code);
        Alphabet alphabet = WordSettings.alphabet(room.state().settings());
        RoomList list =
                requests.file(request, saved -> RoomList.read(saved, Choices.of(request::getParameter), alphabet));
        String address = requests.address(request);
        PutList command = new PutList(list.words());
        rooms.runAsOwner(room, quota.charging(address, room.code(), command));
        List<OwnWord> playable = list.words().stream()
                .filter(word -> OwnWord.read(word.word(), alphabet).playable())
                .toList();
        return new Report(shown(playable, alphabet), list.skipped(), list.second());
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
        return new Words(shown(words, WordSettings.alphabet(state.settings())));
    }

    private static List<Word> shown(List<OwnWord> words, Alphabet alphabet) {
        return words.stream()
                .map(word -> new Word(OwnWord.read(word.word(), alphabet).written(), word.meaning()))
                .toList();
    }
}
