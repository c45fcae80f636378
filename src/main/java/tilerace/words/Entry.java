package tilerace.words;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilerace.game.wordle.Alphabet;
import tilerace.game.wordle.deal.OwnWord;

/**
 * One word of a list, or something that stood where a word should.
 *
 * @param text as it was written
 * @param meaning empty if it has none
 * @param problem null for a word of one alphabet, whatever its length
 */
record Entry(
        int line, String text, String meaning, @Nullable SkipReason problem) {
    private static final int MOST_QUOTED = 80;
    private static final Pattern SPACES = Pattern.compile("[\\h\\v\\p{Cc}]++");
    // A real word has an accent here and there. Text in the wrong encoding has nothing but accents.
    private static final Pattern GARBLED = Pattern.compile("\\uFFFD|[\\x80-\\u03FF]{2}");

    private static final Pattern ONLY_ACCENTS = Pattern.compile("[\\x00-\\u017F&&[^a-zA-Z]]++");

    static Entry word(int line, String word, String meaning) {
        String plain = OwnWord.normalized(oneLine(meaning), Normalizer.Form.NFC);
        if (Alphabet.ofWord(word).isPresent()) {
            return new Entry(line, word, plain, null);
        }
        return skipped(line, word, SkipReason.LETTERS);
    }

    static Entry skipped(int line, String text, SkipReason problem) {
        boolean garbled = problem != SkipReason.TITLE
                && problem != SkipReason.NO_WORD
                && GARBLED.matcher(text).find();
        return new Entry(line, text, "", garbled ? SkipReason.ENCODING : problem);
    }

    boolean meaningIsGarbled() {
        return meaning.indexOf('\uFFFD') >= 0
                || (GARBLED.matcher(meaning).find()
                        && ONLY_ACCENTS.matcher(meaning).matches());
    }

    String word() {
        return text.toLowerCase(Locale.ROOT);
    }

    /** Short, and with nothing in it that a terminal or a log would obey. */
    static String excerpt(String text) {
        String line = oneLine(text);
        return line.codePointCount(0, line.length()) > MOST_QUOTED
                ? line.substring(0, line.offsetByCodePoints(0, MOST_QUOTED - 3)) + "..."
                : line;
    }

    private static String oneLine(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }
}
