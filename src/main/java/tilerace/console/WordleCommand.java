package tilerace.console;

import java.nio.file.Path;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tilerace.game.Settings;
import tilerace.game.wordle.BundledLanguage;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Guesses;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.WordleGame;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.words.FileOptions;
import tilerace.words.WordLists;

@Command(name = "wordle", description = "Find today's word in the terminal.")
public final class WordleCommand implements Callable<Integer> {
    private static final String SKIP_OPTION = "--skip-other-lengths";

    private final Terminal terminal;
    private final Clock clock;

    @Option(names = "--words", paramLabel = "FILE", description = "Your own word list, in place of the bundled one.")
    private @Nullable Path words;

    @Option(names = "--date", paramLabel = "YYYY-MM-DD", description = "Play the word of another day.")
    private @Nullable String date;

    @Option(names = "--zone", paramLabel = "ZONE", description = "The zone that decides today, such as Asia/Seoul.")
    private @Nullable String zone;

    @Option(names = "--wide", description = "Also accept guesses that are never the answer.")
    private boolean wide;

    @Option(
            names = "--language",
            paramLabel = "en|es|ko",
            description = "The language of the word: English (the default), Spanish or Korean.")
    private BundledLanguage wordLanguage = BundledLanguage.EN;

    @Option(
            names = "--length",
            paramLabel = "N",
            description = "4 to 8 letters (5 by default), or 5 to 7 jamo (6 by default).")
    private @Nullable Integer length;

    @Option(names = SKIP_OPTION, description = "Skip the words of other lengths in your own list, and count them.")
    private boolean skipOtherLengths;

    @Mixin
    private final LanguageOption language = new LanguageOption();

    public WordleCommand(Terminal terminal, Clock clock) {
        this.terminal = terminal;
        this.clock = clock;
    }

    @Override
    public Integer call() {
        Locale locale = language.on(terminal);
        try {
            LocalDate day = day(zoneInForce());
            var options = new FileOptions(skipOtherLengths, SKIP_OPTION, locale, terminal.errors()::println);
            play(WordLists.load(shape(), words, null, options), day, new Dialogue(terminal, locale));
            return ExitCode.OK;
        } catch (Refusal refusal) {
            terminal.errors().println(refusal.message(locale));
            return ExitCode.USAGE;
        }
    }

    private void play(Dictionary dictionary, LocalDate day, Dialogue dialogue) {
        var settings = new Settings(Map.of())
                .with(WordleGame.DICTIONARY, wide ? Guesses.WIDE : Guesses.STRICT)
                .with(WordleGame.LANGUAGE, wordLanguage.alphabet().language())
                .with(WordleGame.WORD_LENGTH, dictionary.shape().length());
        var console = new WordleConsole(
                dialogue, new WordleGame(dictionary), settings, terminal.canShow(WordleConsole.GREEN));
        dialogue.run(() -> console.play(dictionary.word(day)));
    }

    private Shape shape() {
        var shape = new Shape(wordLanguage.alphabet(), length == null ? wordLanguage.usualLength() : length);
        if (!shape.isOffered()) {
            throw ErrorCode.BAD_SETTINGS
                    .because("lengthOption")
                    .refusal(shape.alphabet().language(), wordLanguage.shortest(), wordLanguage.longest());
        }
        if (shape.alphabet().isKorean() && !terminal.canShow("한")) {
            throw ErrorCode.BAD_SETTINGS.because("codePage").refusal();
        }
        return shape;
    }

    private ZoneId zoneInForce() {
        try {
            return zone == null ? clock.getZone() : ZoneId.of(zone);
        } catch (DateTimeException e) {
            throw ErrorCode.BAD_SETTINGS.because("zone").refusal(String.valueOf(zone));
        }
    }

    private LocalDate day(ZoneId inForce) {
        try {
            return date == null ? LocalDate.now(clock.withZone(inForce)) : LocalDate.parse(date);
        } catch (DateTimeException e) {
            throw ErrorCode.BAD_SETTINGS.because("dateOption").refusal(String.valueOf(date));
        }
    }
}
