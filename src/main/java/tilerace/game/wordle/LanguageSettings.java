package tilerace.game.wordle;

import static tilerace.game.wordle.WordleGame.LANGUAGE;
import static tilerace.game.wordle.WordleGame.WORD;
import static tilerace.game.wordle.WordleGame.WORD_LENGTH;

import java.util.Optional;
import java.util.Set;
import tilerace.game.Settings;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;

/** Own words may be in any language. Daily and random ones need a bundled list of that language and length. */
public final class LanguageSettings {
    private LanguageSettings() {}

    /** The alphabet in which a room reads its own words. */
    public static Alphabet alphabet(Settings settings) {
        return Alphabet.of(settings.get(LANGUAGE), settings.get(WordleGame.ACCENTS));
    }

    /** The alphabet and length of the daily and random words that these settings ask for. */
    public static Shape shape(Settings settings) {
        return new Shape(Alphabet.of(settings.get(LANGUAGE)), settings.get(WORD_LENGTH));
    }

    static Settings enforce(Settings settings, Set<String> chosen) {
        Alphabet alphabet = Alphabet.of(settings.get(LANGUAGE));
        Optional<BundledLanguage> bundled = BundledLanguage.of(alphabet);
        Settings next = settings.with(LANGUAGE, alphabet.language());
        if (bundled.isPresent() && !chosen.contains(WORD_LENGTH.name())) {
            next = next.with(WORD_LENGTH, bundled.get().usualLength());
        }
        if (next.get(WORD).own()) {
            return next;
        }
        BundledLanguage language = bundled.orElseThrow(() -> ErrorCode.BAD_SETTINGS
                .because("language")
                .refusal(
                        alphabet.language(),
                        String.join(", ", Keywords.of(BundledLanguage.class).keySet())));
        if (!language.has(next.get(WORD_LENGTH))) {
            throw ErrorCode.BAD_SETTINGS
                    .because("wordLength")
                    .refusal(alphabet.general().language(), language.shortest(), language.longest());
        }
        return next;
    }
}
