package tilerace.teaching;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.text.ErrorCode;
import tilerace.text.Names;
import tilerace.text.Refusal;
import tilerace.words.RoomList;

/** A word list that a guest keeps. Its words are stored as they were sent, and are judged when a room gets them. */
public record SavedList(String id, String name, String language, List<OwnWord> words) {
    public record Summary(String id, String name, String language, int size) {}

    /** From a request's {@code {name, language, words: [{word, meaning?}]}}. */
    public static SavedList read(String id, Map<String, @Nullable Object> body) {
        if (!(body.get("name") instanceof String name)) {
            throw wrong("name", "string");
        }
        if (!(body.get("language") instanceof String language)
                || Alphabet.find(language, false).isEmpty()) {
            throw wrong("language", "en, es, ko, …");
        }
        if (!(body.get("words") instanceof List<?> entries) || entries.isEmpty()) {
            throw wrong("words", "[{word, meaning?}, …]");
        }
        if (entries.size() > RoomList.MOST_WORDS) {
            throw ErrorCode.TOO_LARGE.because("words").refusal(RoomList.MOST_WORDS);
        }
        List<OwnWord> words = new ArrayList<>();
        entries.forEach(entry -> words.add(word(entry, words.size())));
        return new SavedList(id, Names.acceptSavedName(name), language, words);
    }

    private static OwnWord word(@Nullable Object entry, int index) {
        if (entry instanceof Map<?, ?> fields && fields.get("word") instanceof String word && !word.isBlank()) {
            Object meaning = fields.get("meaning");
            if (meaning == null || meaning instanceof String) {
                return new OwnWord(word, (String) meaning);
            }
        }
        throw wrong("words[" + index + "]", "{word, meaning?}");
    }

    private static Refusal wrong(String field, String takes) {
        return ErrorCode.BAD_REQUEST.because("field").refusal(field, takes);
    }

    public Summary summary() {
        return new Summary(id, name, language, words.size());
    }
}
