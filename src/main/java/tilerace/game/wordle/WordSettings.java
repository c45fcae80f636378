package tilerace.game.wordle;

import static tilerace.game.wordle.WordleGame.ACCENTS;
import static tilerace.game.wordle.WordleGame.DICTIONARY;
import static tilerace.game.wordle.WordleGame.LANGUAGE;
import static tilerace.game.wordle.WordleGame.WORD;
import static tilerace.game.wordle.WordleGame.WORD_COUNT;
import static tilerace.game.wordle.WordleGame.WORD_EACH;
import static tilerace.game.wordle.WordleGame.WORD_LENGTH;

import java.util.Optional;
import java.util.Set;
import tilerace.game.Settings;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.round.RivalsSee;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;

/** What the word game's settings mean together, and which of them exclude each other. */
public final class WordSettings {
    private WordSettings() {}

    /** The alphabet in which a room reads its own words. */
    public static Alphabet alphabet(Settings settings) {
        return Alphabet.of(settings.get(LANGUAGE), settings.get(ACCENTS));
    }

    /** The alphabet and length of the daily and random words that these settings ask for. */
    public static Shape shape(Settings settings) {
        return new Shape(Alphabet.of(settings.get(LANGUAGE)), settings.get(WORD_LENGTH));
    }

    static Settings enforce(Settings settings, Set<String> chosen) {
        Settings next = settings.get(WORD_COUNT) > 1 ? forSeveralWords(settings, chosen) : settings;
        next = next.get(WORD_EACH) ? forWordEach(next, chosen) : next;
        next = forLanguage(next, chosen);
        // A refusal costs no try, so a dictionary would let a player search for a word that is not in it.
        return next.get(WORD).own() ? next.with(DICTIONARY, Guesses.ANY) : next;
    }

    /** There is only one word of the day, and a player sets only one. */
    public static Settings forSeveralWords(Settings settings, Set<String> chosen) {
        Settings next = chosen.contains(WORD.name()) ? settings : settings.with(WORD, WordSource.RANDOM);
        if (next.get(WORD) != WordSource.RANDOM && next.get(WORD) != WordSource.LIST) {
            throw ErrorCode.BAD_SETTINGS.because("severalSource").refusal();
        }
        return next;
    }

    /**
     * The audience has a word of its own, so that a streamer and their chat can watch each other play. The two words
     * must be of one shape, and nobody's moves may be taken for clues to the other's.
     */
    private static Settings forWordEach(Settings settings, Set<String> chosen) {
        Settings next = chosen.contains(WORD.name()) ? settings : settings.with(WORD, WordSource.RANDOM);
        if (RoundSettings.sharesMoves(next) && !chosen.contains(RoundSettings.RIVALS_SEE.name())) {
            next = next.with(RoundSettings.RIVALS_SEE, RivalsSee.RESULTS);
        }
        if (next.get(WORD) != WordSource.RANDOM || RoundSettings.sharesMoves(next)) {
            throw ErrorCode.BAD_SETTINGS.because("wordEach").refusal();
        }
        return next;
    }

    /** Own words may be in any language. Daily and random ones need a bundled list of that language and length. */
    private static Settings forLanguage(Settings settings, Set<String> chosen) {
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
