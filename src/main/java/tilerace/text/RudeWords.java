package tilerace.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds rude words in English, Spanish or Korean text, through capitals, digits for letters, repeats and spacing. It is a help
 * for a host, not a guarantee. The lists are read when it is first used.
 */
public final class RudeWords {

    private static final String DIGITS = "013457@$";
    private static final String LETTERS = "oieastas";
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{So}]+");
    private static final Pattern CASE_OR_SCRIPT_CHANGE =
            Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=[a-zA-Z])(?=[^\\x00-\\x7F])|(?<=[^\\x00-\\x7F])(?=[a-zA-Z])");
    private static final Pattern BETWEEN_SINGLE_LETTERS = Pattern.compile("(?<=^\\S| \\S) (?=\\S( |$))");
    private static final Pattern LATIN_WORD = Pattern.compile("[\\p{Alnum}@$]+");
    private static final Pattern REPEAT = Pattern.compile("(.)\\1*");
    private static final Pattern ACCENTS_AND_JOINERS = Pattern.compile("(?!(?<=[nN])\\u0303)[\\p{M}\\p{Cf}]");
    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    private static final Pattern WHOLE = Pattern.compile("(?<!\\S)(?:" + anyOf(all().stream()) + ")s?(?!\\S)");
    private static final Pattern INSIDE = Pattern.compile(anyOf(all().stream().filter(RudeWordList::foundInside)));
    private static final Pattern INNOCENT = Pattern.compile(RudeWordList.INNOCENT.stream()
            .map(word -> String.join(" ?", word.split("")))
            .collect(Collectors.joining("|")));

    private RudeWords() {}

    /** Leaves alone the words that are ordinary in this language, as negro is in Spanish and slut in Swedish. */
    public static boolean in(String text, String languageTag) {
        List<String> ordinary =
                RudeWordList.ordinaryIn(Locale.forLanguageTag(languageTag).getLanguage());
        return in(WORD.matcher(plain(text))
                .replaceAll(word -> ordinary.contains(word.group().toLowerCase(Locale.ROOT)) ? "_" : "$0"));
    }

    public static boolean in(String text) {
        // Only its ñ tells coño from cono, but an ñ must not disguise another word.
        String withEnye = plain(text);
        String plain = withEnye.replace('ñ', 'n').replace('Ñ', 'N');
        return Stream.of(
                        withEnye,
                        plain,
                        withLettersForDigits(plain),
                        CASE_OR_SCRIPT_CHANGE.matcher(plain).replaceAll(" "))
                .distinct()
                .map(RudeWords::words)
                .map(words -> INNOCENT.matcher(words).replaceAll("_"))
                .anyMatch(words ->
                        INSIDE.matcher(words).find() || WHOLE.matcher(words).find());
    }

    /** Every entry, as it is listed. */
    public static List<String> all() {
        return RudeWordList.WORDS;
    }

    /** Without accents, except that of ñ, and invisible joiners, and with wide and styled letters as ordinary ones. */
    static String plain(String text) {
        String bare = ACCENTS_AND_JOINERS
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("");
        return Normalizer.normalize(bare, Normalizer.Form.NFC);
    }

    /** A number that stands alone stays a number. */
    private static String withLettersForDigits(String text) {
        return LATIN_WORD
                .matcher(text)
                .replaceAll(word -> word.group().chars().allMatch(Character::isDigit)
                        ? "$0"
                        : word.group()
                                .chars()
                                .mapToObj(c -> Character.toString(
                                        DIGITS.indexOf(c) < 0 ? c : LETTERS.charAt(DIGITS.indexOf(c))))
                                .collect(Collectors.joining()));
    }

    /** Lower-case words between single spaces. Letters that were typed apart make one word. */
    private static String words(String text) {
        String spaced = WORD_BREAK
                .matcher(text.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip();
        return BETWEEN_SINGLE_LETTERS.matcher(spaced).replaceAll("");
    }

    private static String anyOf(Stream<String> words) {
        return words.map(word -> REPEAT.matcher(words(plain(word))).replaceAll(run -> stretched(run.group())))
                .collect(Collectors.joining("|"));
    }

    /** A space may be left out, and a letter drawn out. A single one that is only doubled makes another word. */
    private static String stretched(String run) {
        long count = run.codePoints().count();
        if (run.equals(" ")) {
            return " ?";
        }
        return count == 1 ? "$1(?:$1{2,}+)?" : "$1{" + count + ",}+";
    }
}
