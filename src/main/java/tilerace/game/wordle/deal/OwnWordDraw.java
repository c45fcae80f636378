package tilerace.game.wordle.deal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Settings;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.WordSource;
import tilerace.game.wordle.WordleGame;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.room.RoomSettings;
import tilerace.room.RoomState;
import tilerace.room.mode.Dealer;
import tilerace.round.Round;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

/** Draws a word from the room's list, or from those that players have set. */
final class OwnWordDraw {
    private final RoomState state;
    private final OwnWords own;
    private final List<OwnWord> list;
    private final Alphabet alphabet;
    private final Predicate<Dealer.Deal> playable;

    OwnWordDraw(RoomState state, Predicate<Dealer.Deal> playable) {
        this.state = state;
        this.own = state.part(OwnWords.class);
        this.list = state.part(WordList.class).words();
        this.alphabet = WordSettings.alphabet(state.settings());
        this.playable = playable;
    }

    /** @throws Refusal if the room has no word that anybody could play */
    Dealer.Deal draw(RandomGenerator random) {
        if (state.settings().get(WordleGame.WORD) == WordSource.SET) {
            return fromWaiting(random)
                    .orElseThrow(() -> ErrorCode.NO_WORD
                            .because(own.waiting().isEmpty() ? "waiting" : "players")
                            .refusal());
        }
        return fromList(own.playedIndexes(), random)
                .or(() -> fromList(new BitSet(), random))
                .orElseThrow(() -> ErrorCode.NO_WORD
                        .because(list.isEmpty() ? "list" : "players")
                        .refusal());
    }

    /** The oldest goes first. A game night has no round for each, so there it is drawn by lot. */
    private Optional<Dealer.Deal> fromWaiting(RandomGenerator random) {
        List<OwnWords.Waiting> waiting = new ArrayList<>(own.waiting());
        if (!waiting.isEmpty() && state.settings().find(RoomSettings.PLAYLIST).isPresent()) {
            Collections.rotate(waiting, random.nextInt(waiting.size()));
        }
        return waiting.stream()
                .map(word -> new Dealer.Deal(
                        hinted(
                                word.reading(state.settings()).puzzle(),
                                word.entry().meaning()),
                        word.setter(),
                        state.parts().with(own.withWaiting(Lists.without(own.waiting(), word)))))
                .filter(playable)
                .findFirst();
    }

    private Optional<Dealer.Deal> fromList(BitSet played, RandomGenerator random) {
        List<Integer> left = new ArrayList<>(state.part(WordList.class).playable(alphabet).stream()
                .filter(index -> !played.get(index))
                .boxed()
                .toList());
        if (left.isEmpty()) {
            return Optional.empty();
        }
        Collections.rotate(left, random.nextInt(left.size()));
        // A list that starts over does not begin with the word just played, unless it has no other.
        if (wasJustPlayed(list.get(left.get(0)))) {
            Collections.rotate(left, -1);
        }
        return left.stream()
                .map(index -> listed(index, played))
                .filter(playable)
                .findFirst();
    }

    private Dealer.Deal listed(int index, BitSet played) {
        BitSet after = (BitSet) played.clone();
        after.set(index);
        return new Dealer.Deal(
                puzzle(list.get(index), state.settings()), null, state.parts().with(own.having(after)));
    }

    /** A list's entry, as it is played under these settings. */
    static Word puzzle(OwnWord entry, Settings settings) {
        Word word = OwnWord.read(entry.word(), WordSettings.alphabet(settings))
                .puzzle()
                .withMeaning(entry.meaning());
        return settings.get(WordleGame.HINTS) ? hinted(word, entry.meaning()) : word;
    }

    private static Word hinted(Word word, @Nullable String hint) {
        return word.withHint(Hint.without(word, hint));
    }

    private boolean wasJustPlayed(OwnWord entry) {
        Round last = state.round();
        return last != null
                && last.puzzle() instanceof Word word
                && word.tiles().equals(OwnWord.read(entry.word(), alphabet).tiles());
    }
}
