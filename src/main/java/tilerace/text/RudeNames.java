package tilerace.text;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Judges people's names, which may spell a rude word by chance. Those who mean it join it to ordinary words, as in "Big
 * Dick". In a real name, such as Shital or Dick Lee, what stands beside it is no English word.
 */
public final class RudeNames {
    private static final String HARMLESS = "name";

    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final Pattern ONE_CASE_OR_CAPITALISED = Pattern.compile("[A-Za-z][a-z]*|[A-Z]+");
    private static final Pattern NO_VOWEL = Pattern.compile("[^aeiouy]+");
    private static final Pattern ENDING = Pattern.compile("(s|y|ers?|ing)$");
    private static final Pattern KOREAN_NAME = Pattern.compile("[%s][%s]{2}"
            .formatted(
                    String.join("", RudeWordList.adjustment("koreanFamilyNames")),
                    String.join("", RudeWordList.adjustment("koreanGivenSyllables"))));

    private static final List<String> IN_NAMES = RudeWordList.adjustment("inNames");
    private static final Set<String> ALSO_NAMES = Set.copyOf(RudeWordList.adjustment("alsoNames"));
    private static final Set<String> WORDS_AS_NAMES = Set.copyOf(RudeWordList.adjustment("wordsAsNames"));
    private static final Set<String> COMPANIONS = Set.copyOf(RudeWordList.adjustment("companions"));
    private static final Set<String> EVERYDAY = RudeWordList.everydayEnglish();

    private RudeNames() {}

    public static boolean isRude(String name) {
        if (!RudeWords.in(name)) {
            return false;
        }
        String plain = RudeWords.plain(name);
        List<String> words = WORD.matcher(plain.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
        boolean fullName = isFullName(words);
        return RudeWords.in(WORD.matcher(plain).replaceAll(word -> isName(word.group(), fullName) ? HARMLESS : "$0"));
    }

    /** One word that is both rude and a name, beside others that can only be names. */
    private static boolean isFullName(List<String> words) {
        List<String> others =
                words.stream().filter(word -> !ALSO_NAMES.contains(word)).toList();
        return others.size() == words.size() - 1
                && others.stream().anyMatch(word -> word.length() > 1)
                && others.stream().allMatch(word -> WORDS_AS_NAMES.contains(word) || !isEnglish(word));
    }

    private static boolean isName(String written, boolean fullName) {
        if (KOREAN_NAME.matcher(written).matches()) {
            return !RudeWords.in(written.substring(1));
        }
        String word = written.toLowerCase(Locale.ROOT);
        if (ALSO_NAMES.contains(word)) {
            return fullName;
        }
        return ONE_CASE_OR_CAPITALISED.matcher(written).matches()
                && IN_NAMES.stream().anyMatch(rude -> holdsByChance(word, rude));
    }

    private static boolean holdsByChance(String word, String rude) {
        int start = word.indexOf(rude);
        if (start < 0 || word.equals(rude) || holdsAnother(word, rude)) {
            return false;
        }
        String before = word.substring(0, start);
        String after = word.substring(start + rude.length());
        if (RudeWords.in(before + " " + after)) {
            return false;
        }
        // A foreign ending settles it, so Takeshita is a name although "take" is a word.
        return after.isEmpty() ? !endsInEnglish(before) : !startsInEnglish(after);
    }

    private static boolean endsInEnglish(String letters) {
        return COMPANIONS.contains(letters)
                || IntStream.range(0, letters.length()).anyMatch(start -> EVERYDAY.contains(letters.substring(start)));
    }

    private static boolean startsInEnglish(String letters) {
        return isEnglish(letters)
                || NO_VOWEL.matcher(letters).matches()
                || IntStream.range(0, letters.length()).anyMatch(end -> EVERYDAY.contains(letters.substring(0, end)));
    }

    private static boolean holdsAnother(String word, String rude) {
        return RudeWords.all().stream()
                .anyMatch(other -> !other.equals(rude) && word.contains(other) && RudeWordList.foundInside(other));
    }

    private static boolean isEnglish(String word) {
        String stem = ENDING.matcher(word).replaceFirst("");
        return COMPANIONS.contains(word)
                || COMPANIONS.contains(stem)
                || EVERYDAY.contains(word)
                || EVERYDAY.contains(stem);
    }
}
