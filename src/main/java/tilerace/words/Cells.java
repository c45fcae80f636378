package tilerace.words;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the word in one cell, among the numbers, punctuation and notes that people write around it. */
final class Cells {
    /** What an earlier program has left of a letter that it could not read. */
    static final char UNREADABLE = '\uFFFD';

    private static final int SAMPLE_LENGTH = 300;
    private static final String NUMBER = "(?:\\(?\\d{1,4}(?:[.):\\]]|\\h*+-(?=\\h)|(?=\\h|$))|[①-⓿])";
    private static final Pattern NUMBERED = Pattern.compile(NUMBER);
    private static final Pattern LIST_MARK = Pattern.compile("^\\h*+(?:" + NUMBER + "|[-*•–·])\\h*+");
    private static final Pattern LATER_NUMBER = Pattern.compile("\\d++[.)]|[①-⓿]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\h\\v,;\"“”、|]++");
    private static final Pattern FULL_WIDTH = Pattern.compile("[！-～]++");
    private static final Pattern AROUND_WORD = around("[\\p{P}\\p{S}&&[^\uFFFD]]");
    // A phrase keeps its question marks and brackets: "¿Qué tal?", "(to) run".
    private static final Pattern AROUND_PHRASE = around("[\"“”„«»'‘’*_#.,;:…\\h]");
    // "apple (noun)", "apple [ǽpl]", "apple /ˈæpl/", "apple # easy" or "apple n."
    private static final Pattern NOTE = Pattern.compile("(?<=[\\p{L}\\p{M}*])(?:\\h*+[(\\[]([^()\\[\\]]*+)[)\\]]"
            + "|\\h++/[^/\\h][^/]*+/|\\h++#.*+|\\h++(?:n|v|a|ad|adj|adv|prep)\\.$)");

    private Cells() {}

    /** Looking behind keeps the time linear, since a run in the middle is then tried only once. */
    private static Pattern around(String marks) {
        return Pattern.compile("^" + marks + "++|(?<!" + marks + ")" + marks + "++$");
    }

    static boolean hasLetters(String cell) {
        return cell.codePoints().anyMatch(c -> Character.isLetter(c) || c == UNREADABLE);
    }

    static boolean startsWithNumber(String cell) {
        return NUMBERED.matcher(cell).lookingAt();
    }

    /** Without the number or bullet in front. */
    static String unmarked(String cell) {
        return LIST_MARK.matcher(cell).replaceFirst("");
    }

    /** The whole cell as one word or phrase. */
    static String word(String cell) {
        String text = Entry.oneLine(FULL_WIDTH
                .matcher(bare(start(cell)))
                .replaceAll(
                        wide -> Matcher.quoteReplacement(Normalizer.normalize(wide.group(), Normalizer.Form.NFKC))));
        boolean phrase = text.contains(" ") || text.startsWith("¿") || text.startsWith("¡");
        return Normalizer.normalize(
                (phrase ? AROUND_PHRASE : AROUND_WORD).matcher(text).replaceAll(""), Normalizer.Form.NFC);
    }

    /** What spaces and commas separate. */
    static Stream<String> parts(String cell) {
        return BETWEEN_WORDS
                .splitAsStream(bare(cell))
                .filter(part -> !LATER_NUMBER.matcher(part).matches())
                .map(Cells::word)
                .filter(part -> !part.isEmpty());
    }

    private static String bare(String cell) {
        return NOTE.matcher(unmarked(cell)).replaceAll(" ");
    }

    /** Whether it has up to three words and no sign of being a list of them, such as "cat, dog" or "1. cat 2. dog". */
    static boolean isOneEntry(String cell) {
        String text = word(cell);
        return parts(text).limit(4).count() < 4
                && !text.contains(",")
                && !text.contains("、")
                && !LATER_NUMBER.matcher(text).find();
    }

    static boolean isOneWord(String cell) {
        return parts(start(cell)).limit(2).count() == 1;
    }

    /** The text in brackets after a word, or nothing. The ending in "amigo(a)" is none. */
    static String note(String cell) {
        Matcher note = NOTE.matcher(start(cell));
        return note.find() && note.group(1) != null && !note.group().matches("\\([a-z]{1,3}\\)")
                ? note.group(1).strip()
                : "";
    }

    /** Enough of a cell to judge it, and more than any word has. A whole list may stand in one. */
    static String start(String cell) {
        return cell.substring(0, Math.min(cell.length(), SAMPLE_LENGTH));
    }

    /** Whether the cell has letters of a script that the word has not. */
    static boolean inOtherScript(String cell, String word) {
        List<UnicodeScript> own = scripts(word(word));
        return !own.isEmpty() && !own.containsAll(scripts(cell));
    }

    private static List<UnicodeScript> scripts(String text) {
        return start(text)
                .codePoints()
                .filter(c -> Character.isLetter(c) || c == UNREADABLE)
                .mapToObj(UnicodeScript::of)
                .distinct()
                .toList();
    }

    static boolean isCapitalised(String cell) {
        return start(cell).codePoints().filter(Character::isLetter).limit(1).anyMatch(Character::isUpperCase);
    }

    /** Whether more than half of them pass. */
    static <T> boolean most(List<T> all, Predicate<T> test) {
        return all.stream().filter(test).count() * 2 > all.size();
    }
}
