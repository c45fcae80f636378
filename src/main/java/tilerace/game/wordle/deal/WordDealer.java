package tilerace.game.wordle.deal;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Daily;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.WordSource;
import tilerace.game.wordle.WordleGame;
import tilerace.game.wordle.Words;
import tilerace.room.Cause;
import tilerace.room.Member;
import tilerace.room.Part;
import tilerace.room.RoomState;
import tilerace.room.mode.Dealer;
import tilerace.room.mode.Mode;
import tilerace.round.EventType;
import tilerace.round.Race;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;
import tilerace.text.Keywords;

/** Deals each round's word from the source that the room's settings name. */
public record WordDealer(Dictionaries dictionaries) implements Dealer {
    /** A list was put, a word was set, or the words ran out. */
    static final EventType WORDS = new EventType("words");

    public static List<Mode> modes(Dictionaries dictionaries) {
        return Mode.atUsualPaces(new WordleGame(dictionaries), new WordDealer(dictionaries));
    }

    @Override
    public Deal deal(RoomState state, long now, RandomGenerator random, Predicate<Deal> playable) {
        Settings settings = state.settings();
        if (dealsSeveral(settings)) {
            var several = new SeveralWords(dictionaries, state);
            List<Word> words = several.draw(settings.get(WordleGame.WORD_COUNT), random);
            var deal = new Deal(new Words(words), null, several.having(words).parts());
            if (!playable.test(deal)) {
                throw ErrorCode.NO_WORD.because("players").refusal();
            }
            return deal;
        }
        if (settings.get(WordleGame.WORD_EACH)
                && state.occupied(Member.AUDIENCE).isPresent()) {
            return wordEach(new SeveralWords(dictionaries, state), random);
        }
        if (settings.get(WordleGame.WORD).own()) {
            return new OwnWordDraw(state, playable).draw(random);
        }
        var words = new DictionaryWords(
                dictionaries.find(WordSettings.shape(settings)).orElseThrow(), state.parts());
        return Optional.ofNullable(nextDaily(state, now))
                .map(daily -> words.daily(LocalDate.parse(daily.date())))
                .filter(playable)
                .orElseGet(() -> words.random(random));
    }

    @Override
    public Daily.@Nullable Id nextDaily(RoomState state, long now) {
        Settings settings = state.settings();
        if (!dealsDaily(settings)) {
            return null;
        }
        String date =
                settings.find(Setting.DATE).orElseGet(() -> settings.dateAt(now).toString());
        Shape shape = WordSettings.shape(settings);
        return state.part(History.class).days().contains(History.Day.of(date, shape)) ? null : shape.dailyId(date);
    }

    /** A dictionary of one word has no other to give. */
    private static Deal wordEach(SeveralWords several, RandomGenerator random) {
        List<Word> words = several.draw(2, random);
        Word last = words.get(words.size() - 1);
        Word.Other other = words.size() > 1 ? new Word.Other(Member.AUDIENCE, last.tiles(), last.spelling()) : null;
        return new Deal(
                words.get(0).withOther(other), null, several.having(words).parts());
    }

    @Override
    public boolean dealsDaily(Settings settings) {
        return settings.get(WordleGame.WORD) == WordSource.DAILY;
    }

    @Override
    public boolean dealsSeveral(Settings settings) {
        return settings.get(WordleGame.WORD_COUNT) > 1;
    }

    @Override
    public void check(Settings settings, Mode mode) {
        boolean race = mode.game() instanceof WordleGame
                && settings.get(RoundSettings.PACE).equals(Race.NAME);
        if (dealsSeveral(settings) && !race) {
            throw ErrorCode.BAD_SETTINGS.because("severalMode").refusal();
        }
    }

    @Override
    public boolean hasPlayed(RoomState state, LocalDate date) {
        return state.part(History.class).days().stream()
                .anyMatch(day -> day.date().equals(date.toString()));
    }

    @Override
    public Map<String, Object> substitute(Settings settings) {
        if (settings.get(WordleGame.WORD) != WordSource.SET) {
            return Map.of();
        }
        Map<String, Object> random = new HashMap<>(Map.of(WordleGame.WORD.name(), Keywords.of(WordSource.RANDOM)));
        if (!WordSettings.shape(settings).isOffered()) {
            // The room's language has no random words.
            random.put(WordleGame.LANGUAGE.name(), Shape.CLASSIC.alphabet().language());
            random.put(WordleGame.WORD_LENGTH.name(), Shape.CLASSIC.length());
        }
        return random;
    }

    @Override
    public EventType runOutEvent() {
        return WORDS;
    }

    @Override
    public List<Part> parts() {
        return List.of(History.NONE, WordList.EMPTY, OwnWords.NONE);
    }

    @Override
    public List<Class<?>> commands() {
        return List.of(SetWord.class);
    }

    @Override
    public RoomState reconciled(RoomState before, RoomState next, Cause cause) {
        if (cause.type().equals(EventType.MOVED)) {
            // Most changes are moves, and a move alters only boards.
            return next;
        }
        return OwnWords.reconciled(before, cause.endsRound() ? notingDay(next) : next, cause);
    }

    /** A day's word is used up only once it has been told, so a day that a wrong clock opened can still be played. */
    private static RoomState notingDay(RoomState state) {
        return requireNonNull(state.round()).puzzle() instanceof Word word && word.daily() != null
                ? state.with(state.part(History.class)
                        .ended(History.Day.of(word.daily().date(), word.shape())))
                : state;
    }
}
