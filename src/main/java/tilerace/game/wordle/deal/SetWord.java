package tilerace.game.wordle.deal;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Setting;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.room.Cause;
import tilerace.room.RoomState;
import tilerace.room.rules.Command;
import tilerace.room.rules.Draft;
import tilerace.text.ErrorCode;

/** Leaves a word for the others. A second takes the place of the setter's first, so correcting it costs no turn. */
public record SetWord(String word, @Nullable String hint) implements Command {
    // Spaces, line ends, and the characters that turn the direction of the text around them.
    private static final Pattern GAPS = Pattern.compile("[\\h\\v\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]++");

    @Override
    public void decide(Draft draft, String guest) {
        RoomState state = draft.state();
        if (!OwnWords.maySet(state, guest)) {
            throw ErrorCode.NOT_PLAYING.because("seat").refusal();
        }
        Alphabet room = WordSettings.alphabet(state.settings());
        Reading reading = OwnWord.read(oneLine(word), room);
        OwnWord accepted = accepted(reading);
        if (state.settings().get(Setting.FAMILY_FRIENDLY) && accepted.rude(reading)) {
            throw ErrorCode.BAD_WORD.because("rude").refusal();
        }
        OwnWords own = state.part(OwnWords.class);
        Map<String, OwnWords.Waiting> bySetter = new LinkedHashMap<>();
        Lists.plus(own.waiting(), new OwnWords.Waiting(guest, room.language(), accepted))
                .forEach(each -> bySetter.put(each.setter(), each));
        draft.change(Cause.of(WordDealer.WORDS, guest), state.with(own.withWaiting(List.copyOf(bySetter.values()))));
    }

    private OwnWord accepted(Reading reading) {
        String language = reading.alphabet().general().language();
        if (reading.flaw() == Reading.Flaw.LETTERS) {
            throw ErrorCode.BAD_WORD.because("letters").refusal(Locale.forLanguageTag(language));
        }
        if (!reading.playable()) {
            throw ErrorCode.BAD_WORD
                    .because("length")
                    .refusal(
                            language,
                            OwnWord.FEWEST_TILES,
                            OwnWord.MOST_TILES,
                            reading.tiles().length());
        }
        String tidyHint = hint == null ? "" : oneLine(hint);
        if (tidyHint.codePointCount(0, tidyHint.length()) > OwnWord.LONGEST_MEANING) {
            throw ErrorCode.BAD_WORD.because("hint").refusal(OwnWord.LONGEST_MEANING);
        }
        return new OwnWord(reading.text(), tidyHint.isEmpty() ? null : tidyHint);
    }

    private static String oneLine(String text) {
        return OwnWord.normalized(GAPS.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }
}
