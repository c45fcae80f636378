package tilerace.words;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilerace.game.wordle.Alphabet;
import tilerace.game.wordle.deal.OwnWord;

/** Finds the words in one cell, among the numbers, punctuation and notes that people write around them. */
final class Cells {
    private static final int SAMPLE_LENGTH = 300;
    private static final String NUMBER = "(?:\\(?\\d{1,4}(?:[.):\\]]|\\h*+-(?=\\h)|(?=\\h|$))|[①-⓿])";
    private static final Pattern NUMBERED = Pattern.compile(NUMBER);
    private static final Pattern LIST_MARK = Pattern.compile("^\\h*+(?:" + NUMBER + "|[-*•–·])\\h*+");
    private static final Pattern LATER_NUMBER = Pattern.compile("\\d++[.)]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\h\\v,;\"“”、|]++");
    private static final Pattern PUNCTUATION_AROUND =
            Pattern.compile("^[\\p{P}\\p{S}]++|(?<=[^\\p{P}\\p{S}])[\\p{P}\\p{S}]++$");
    // "apple (noun)", "apple [ǽpl]", "apple /ˈæpl/", "apple # easy" or "apple n."
    private static final Pattern NOTE = Pattern.compile(
            "(?<=\\p{L})(?:\\h*+[(\\[]([^()\\[\\]]*+)[)\\]]|\\h++/[^/]*+/|\\h++#.*+|\\h++(?:n|v|a|ad|adj|adv|prep)\\.$)");

    private Cells() {}

    static boolean hasLetters(String cell) {
        return cell.codePoints().anyMatch(Character::isLetter);
    }

    static boolean startsWithNumber(String cell) {
        return NUMBERED.matcher(cell).lookingAt();
    }

    /** Without the number or bullet in front. */
    static String unmarked(String cell) {
        return LIST_MARK.matcher(cell).replaceFirst("");
    }

    /** What spaces and commas separate, as it is written. These need not be usable words. */
    static List<String> words(String cell) {
        return words(cell, Integer.MAX_VALUE);
    }

    static List<String> words(String cell, long most) {
        return BETWEEN_WORDS
                .splitAsStream(NOTE.matcher(unmarked(cell)).replaceAll(" "))
                .filter(word -> !LATER_NUMBER.matcher(word).matches())
                .map(word -> normalized(PUNCTUATION_AROUND.matcher(word).replaceAll("")))
                .filter(word -> !word.isEmpty())
                .limit(most)
                .toList();
    }

    /** Full-width letters become plain ones. Hangul is only composed, since NFKC would change its lone jamo. */
    private static String normalized(String word) {
        boolean plain = Alphabet.ofWord(word).isPresent();
        return OwnWord.normalized(word, plain ? Normalizer.Form.NFC : Normalizer.Form.NFKC);
    }

    /** The text in brackets after a word, or nothing. */
    static String note(String cell) {
        Matcher note = NOTE.matcher(cell);
        return note.find() && note.group(1) != null ? note.group(1).strip() : "";
    }

    /** Enough of a cell to judge what kind it is. A whole list may stand in one. */
    static String start(String cell) {
        return cell.substring(0, Math.min(cell.length(), SAMPLE_LENGTH));
    }

    static boolean isOneWord(String cell) {
        List<String> words = words(start(cell));
        return words.size() == 1 && words.get(0).codePoints().allMatch(Character::isLetter);
    }

    static boolean isPhrase(String cell) {
        return words(start(cell)).size() > 1;
    }

    /** Whether the cell has letters of a script that the word has not. */
    static boolean inOtherScript(String cell, String word) {
        List<UnicodeScript> own = scripts(word);
        return !own.isEmpty() && !own.containsAll(scripts(cell));
    }

    private static List<UnicodeScript> scripts(String text) {
        return start(text)
                .codePoints()
                .filter(Character::isLetter)
                .mapToObj(UnicodeScript::of)
                .distinct()
                .toList();
    }

    /** For comparing with the names of columns. */
    static String key(String cell) {
        return String.join("", words(start(cell))).toLowerCase(Locale.ROOT);
    }

    /** Whether more than half of them pass. */
    static <T> boolean most(List<T> all, Predicate<T> test) {
        return all.stream().filter(test).count() * 2 > all.size();
    }
}
