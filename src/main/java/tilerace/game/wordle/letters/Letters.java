package tilerace.game.wordle.letters;

import com.ibm.icu.text.Collator;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One language's tiles, worked out from ICU's data. Two letters are one tile if the language's dictionaries sort them as
 * one letter: Spanish has ñ beside n, but á is a. A letter that sorts as two, such as ß or œ, is those two tiles.
 */
public final class Letters {
    /** By script, the language that lends its letters to one of which ICU knows nothing but the script. */
    private static final Map<String, ULocale> LENDERS =
            Map.of("Latn", ULocale.ENGLISH, "Cyrl", new ULocale("ru"), "Grek", new ULocale("el"));

    private static final String A_TO_Z = "abcdefghijklmnopqrstuvwxyz";
    private static final char FINAL_SIGMA = 'ς';

    private final ULocale locale;
    private final UnicodeScript script;
    private final Collator ignoringAccents;
    private final String written;
    private final String tiles;
    private final List<List<String>> keys;
    // It takes only letters of the script, of which Unicode has about a thousand.
    private final Map<Character, Optional<String>> folded = new ConcurrentHashMap<>();

    private Letters(ULocale locale, boolean accents) {
        this.locale = locale;
        this.script = UnicodeScript.forName(ULocale.addLikelySubtags(locale).getScript());
        this.ignoringAccents = Collator.getInstance(locale);
        ignoringAccents.setStrength(Collator.PRIMARY);
        ignoringAccents.freeze();
        this.written = writtenLetters(accents);
        this.tiles = tilesAmong(written, accents);
        this.keys = Keyboards.of(locale.getLanguage(), tilesAmong(written, false), tiles);
    }

    /**
     * Empty unless the language is written in Latin, Cyrillic or Greek letters.
     *
     * @param accents whether every accented letter is a tile of its own
     */
    public static Optional<Letters> of(ULocale language, boolean accents) {
        String script = ULocale.addLikelySubtags(language).getScript();
        if (!LENDERS.containsKey(script)) {
            return Optional.empty();
        }
        var wanted = new ULocale(language.getLanguage() + "_" + script);
        ULocale known = Stream.of(ULocale.getAvailableLocales())
                .filter(each -> each.getLanguage().equals(wanted.getLanguage())
                        && each.getCountry().isEmpty())
                .filter(each -> ULocale.addLikelySubtags(each).getScript().equals(script))
                .findFirst()
                .orElse(LENDERS.get(script));
        return Optional.of(new Letters(known, accents));
    }

    private String writtenLetters(boolean accents) {
        String own = (script == UnicodeScript.LATIN ? A_TO_Z : "") + exemplars(LocaleData.ES_STANDARD);
        // English has no accented letters of its own, so there the accents are those of its loanwords.
        boolean borrows = accents && own.chars().allMatch(letter -> A_TO_Z.indexOf(letter) >= 0);
        return borrows ? own + exemplars(LocaleData.ES_AUXILIARY) : own;
    }

    /** Unaccented letters come first. Of a digraph, such as Hungarian's cs, each letter is a tile. */
    private String exemplars(int kind) {
        return LocaleData.getExemplarSet(locale, 0, kind).stream()
                .flatMapToInt(String::chars)
                .filter(letter -> isLetter((char) letter) && !Character.isUpperCase(letter) && letter != FINAL_SIGMA)
                .mapToObj(Character::toString)
                .sorted(Comparator.comparingInt(letter -> decomposed(letter).length()))
                .collect(Collectors.joining());
    }

    private String tilesAmong(String letters, boolean accents) {
        String found = "";
        for (String letter : each(letters).toList()) {
            boolean distinct = A_TO_Z.contains(letter)
                    || (sortingAs(letter, pairs(A_TO_Z)).isEmpty()
                            && (accents || sortingAs(letter, each(found)).isEmpty()));
            found += distinct && !found.contains(letter) ? letter : "";
        }
        return found;
    }

    /** The tiles of the text, unless it has anything but letters that the language can play, and marks on them. */
    public Optional<String> tiles(String text) {
        var result = new StringBuilder();
        for (char c : Normalizer.normalize(lowerCase(text), Normalizer.Form.NFC).toCharArray()) {
            if (tiles.indexOf(c) >= 0) {
                result.append(c);
            } else if (result.isEmpty() || Character.getType(c) != Character.NON_SPACING_MARK) {
                Optional<String> played = isLetter(c) ? folded.computeIfAbsent(c, this::fold) : Optional.empty();
                if (played.isEmpty()) {
                    return played;
                }
                result.append(played.get());
            }
        }
        return Optional.of(result.toString());
    }

    private Optional<String> fold(char letter) {
        return sortingAs(String.valueOf(letter), Stream.concat(each(tiles), pairs(A_TO_Z)));
    }

    private Optional<String> sortingAs(String letter, Stream<String> candidates) {
        return candidates.filter(each -> ignoringAccents.equals(each, letter)).findFirst();
    }

    private static Stream<String> each(String letters) {
        return letters.chars().mapToObj(Character::toString);
    }

    private static Stream<String> pairs(String letters) {
        return each(letters).flatMap(first -> each(letters).map(second -> first + second));
    }

    private static String decomposed(String letter) {
        return Normalizer.normalize(letter, Normalizer.Form.NFD);
    }

    private boolean isLetter(char c) {
        return Character.isLetter(c) && UnicodeScript.of(c) == script;
    }

    /** Whether the language itself uses every letter of the text. */
    public boolean writes(String text) {
        return Normalizer.normalize(lowerCase(text), Normalizer.Form.NFC)
                .chars()
                .filter(c -> Character.isLetter(c) && UnicodeScript.of(c) != UnicodeScript.COMMON)
                .allMatch(c -> written.indexOf(c == FINAL_SIGMA ? 'σ' : c) >= 0);
    }

    public String lowerCase(String text) {
        return text.toLowerCase(locale.toLocale());
    }

    /** Every tile, once. */
    public String all() {
        return tiles;
    }

    public List<List<String>> keys() {
        return keys;
    }
}
