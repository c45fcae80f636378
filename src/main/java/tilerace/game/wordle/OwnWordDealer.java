package tilerace.game.wordle;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilerace.game.Deal;
import tilerace.game.ErrorCode;
import tilerace.game.History;
import tilerace.game.OwnWord;
import tilerace.game.OwnWordRules;
import tilerace.game.Puzzle;
import tilerace.game.RudeWords;
import tilerace.game.Settings;
import tilerace.game.WordSource;

/** Checks a word that a player sets, and makes a round of it or of a word from the room's list. */
final class OwnWordDealer implements OwnWordRules {
    // Spaces, line ends, and the characters that turn the direction of the text around them.
    private static final Pattern GAPS = Pattern.compile("[\\h\\v\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]++");

    @Override
    public WordSource source(Settings settings) {
        return settings.get(WordleGame.WORD);
    }

    @Override
    public OwnWord accept(String typed, @Nullable String typedHint) {
        String word = oneLine(typed);
        Shape shape = Shape.of(word).orElseThrow(() -> WordleGame.MESSAGES.refusal(ErrorCode.BAD_WORD, "letters"));
        if (shape.length() < OwnWord.FEWEST_TILES || shape.length() > OwnWord.MOST_TILES) {
            throw WordleGame.MESSAGES.refusal(
                    ErrorCode.BAD_WORD,
                    "length." + shape.alphabet().language(),
                    OwnWord.FEWEST_TILES,
                    OwnWord.MOST_TILES,
                    shape.length());
        }
        String hint = typedHint == null ? "" : oneLine(typedHint);
        if (hint.codePointCount(0, hint.length()) > OwnWord.LONGEST_MEANING) {
            throw WordleGame.MESSAGES.refusal(ErrorCode.BAD_WORD, "hint", OwnWord.LONGEST_MEANING);
        }
        return new OwnWord(word.toLowerCase(Locale.ROOT), hint.isEmpty() ? null : hint);
    }

    private static String oneLine(String text) {
        return OwnWord.normalized(GAPS.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    @Override
    public boolean isRude(OwnWord own) {
        Shape shape = Shape.of(own.word()).orElseThrow();
        return RudeWords.in(own.word())
                || RudeWords.in(Objects.requireNonNullElse(own.meaning(), ""))
                || RudeGuesses.isRude(shape.tiles(own.word()).orElseThrow(), new Lexicon(shape, null));
    }

    @Override
    public Deal deal(OwnWord own, Settings settings, History history) {
        Shape shape = Shape.of(own.word()).orElseThrow();
        String secret = shape.tiles(own.word()).orElseThrow();
        // Syllables stay as they were written. A word that was typed as jamo is composed.
        String spelling = Hangul.isSyllables(own.word())
                ? own.word()
                : shape.alphabet().spell(secret).orElse(null);
        String meaning = own.meaning();
        Puzzle puzzle = source(settings) == WordSource.SET
                ? shape.puzzle(meaning, spelling, null)
                : shape.puzzle(
                        meaning != null && settings.get(WordleGame.HINTS) ? withoutWord(meaning, own.word()) : null,
                        spelling,
                        meaning);
        return new Deal(secret, null, history, puzzle);
    }

    /** A meaning was not written as a hint, and may well use the word: "an apple a day". */
    private static String withoutWord(String meaning, String word) {
        return Pattern.compile("(?<![a-z])" + Pattern.quote(word), Pattern.CASE_INSENSITIVE)
                .matcher(meaning)
                .replaceAll("…");
    }
}
