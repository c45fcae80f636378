package tilerace.game.wordle.letters;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.ibm.icu.util.ULocale;
import java.lang.Character.UnicodeScript;
import java.util.IllformedLocaleException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tiles of one language, and how written text becomes them. A tile is one {@code char}. */
public final class Alphabet {
    /** Far more than any entry or move. Composing a long run of accents takes quadratic time. */
    private static final int LONGEST_TEXT = 1_000;

    private static final int LONGEST_TAG = 35;

    private record Key(String language, boolean accents) {}

    // Anybody can make up tags, so only so many are kept. Those of one language and script share their letters.
    private static final Cache<Key, Optional<Alphabet>> BY_TAG =
            Caffeine.newBuilder().maximumSize(1_000).build();
    private static final Cache<Key, Optional<Letters>> LETTERS =
            Caffeine.newBuilder().maximumSize(100).build();

    public static final Alphabet EN = of("en");
    public static final Alphabet KO = of("ko");

    private final Key key;
    private final Locale locale;
    private final String general;
    /** Null for Korean, whose tiles {@link Hangul} makes. */
    private final @Nullable Letters letters;

    private Alphabet(Locale locale, String general, boolean accents, @Nullable Letters letters) {
        this.key = new Key(locale.toLanguageTag(), accents);
        this.locale = locale;
        this.general = general;
        this.letters = letters;
    }

    /**
     * Empty unless the tag is one of BCP 47, for Korean or for a language in Latin, Cyrillic or Greek letters.
     *
     * @param accents whether every accented letter is a tile of its own
     */
    public static Optional<Alphabet> find(String tag, boolean accents) {
        return tag.length() > LONGEST_TAG ? Optional.empty() : BY_TAG.get(new Key(tag, accents), Alphabet::create);
    }

    private static Optional<Alphabet> create(Key wanted) {
        Locale locale;
        try {
            locale = new Locale.Builder().setLanguageTag(wanted.language()).build();
        } catch (IllformedLocaleException malformed) {
            return Optional.empty();
        }
        if (locale.getLanguage().isEmpty() || locale.getLanguage().equals("und")) {
            return Optional.empty();
        }
        String script = ULocale.addLikelySubtags(ULocale.forLocale(locale)).getScript();
        ULocale general = ULocale.minimizeSubtags(new ULocale(locale.getLanguage() + "_" + script));
        String tag = general.toLanguageTag();
        if (tag.equals("ko") || tag.equals("ko-Hang")) {
            return Optional.of(new Alphabet(locale, "ko", false, null));
        }
        return LETTERS.get(new Key(tag, wanted.accents()), unused -> Letters.of(general, wanted.accents()))
                .map(letters -> new Alphabet(locale, tag, wanted.accents(), letters));
    }

    public static Alphabet of(String tag, boolean accents) {
        return find(tag, accents).orElseThrow();
    }

    public static Alphabet of(String tag) {
        return of(tag, false);
    }

    /** For text that somebody has typed and whose language is not known yet: the alphabet that it is all written in. */
    public static Optional<Alphabet> ofWord(String word) {
        return word.matches("[a-zA-Z]+")
                ? Optional.of(EN)
                : Stream.of(KO)
                        .filter(korean -> !word.isEmpty() && korean.tiles(word).isPresent())
                        .findFirst();
    }

    /** The tiles of the text, in any case and with any marks, unless it has something that is no letter here. */
    public Optional<String> tiles(String text) {
        if (text.length() > LONGEST_TEXT) {
            return Optional.empty();
        }
        return letters == null ? Hangul.split(text) : letters.tiles(text);
    }

    /** The syllables that Korean tiles make. Other tiles don't tell how they are written. */
    public Optional<String> spell(String tiles) {
        return letters == null ? Hangul.compose(tiles) : Optional.empty();
    }

    /** Whether the language itself uses every letter of the text. English does not write niño, though it can play it. */
    public boolean writes(String text) {
        return letters == null
                ? Hangul.split(text.replaceAll("\\P{L}", "")).isPresent()
                : text.length() <= LONGEST_TEXT && letters.writes(text);
    }

    public String lowerCase(String text) {
        return text.toLowerCase(locale);
    }

    public String upperCase(char tile) {
        return String.valueOf(tile).toUpperCase(locale);
    }

    /** Its BCP 47 tag. */
    public String language() {
        return key.language();
    }

    public boolean accents() {
        return key.accents();
    }

    /** The same tiles under the shortest tag that has them: {@code pt} for {@code pt-BR}. */
    public Alphabet general() {
        return general.equals(key.language()) ? this : of(general, key.accents());
    }

    public boolean isKorean() {
        return letters == null;
    }

    public UnicodeScript script() {
        return UnicodeScript.of(all().charAt(0));
    }

    /** The keyboard, as rows of tiles. */
    public List<List<String>> keys() {
        return letters == null ? Hangul.KEYS : letters.keys();
    }

    public int size() {
        return all().length();
    }

    public int indexOf(char tile) {
        return all().indexOf(tile);
    }

    private String all() {
        return letters == null ? Hangul.BASIC_JAMO : letters.all();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Alphabet alphabet && key.equals(alphabet.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return language();
    }
}
