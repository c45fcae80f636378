package tilerace.game.wordle.deal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.WordSource;
import tilerace.game.wordle.WordleGame;
import tilerace.room.RoomState;
import tilerace.text.ErrorCode;

/** Draws the words of a round that has several, from the room's list or from a dictionary. */
public record SeveralWords(Dictionaries dictionaries, RoomState state) {

    /** Up to that many different words. Those that the room has not had lately come first. */
    public List<Word> draw(int most, RandomGenerator random) {
        if (!fromList()) {
            Dictionary dictionary =
                    dictionaries.find(WordSettings.shape(state.settings())).orElseThrow();
            List<String> answers = dictionary.answers();
            Set<String> had = Set.copyOf(state.part(History.class).words());
            return draw(
                    most,
                    answers.size(),
                    index -> had.contains(answers.get(index)),
                    index -> dictionary.word(answers.get(index)),
                    random);
        }
        int[] playable = playable().stream().toArray();
        if (playable.length == 0) {
            throw ErrorCode.NO_WORD.because("list").refusal();
        }
        BitSet played = state.part(OwnWords.class).playedIndexes();
        return draw(
                most, playable.length, index -> played.get(playable[index]), index -> listed(playable[index]), random);
    }

    private static List<Word> draw(
            int most, int size, IntPredicate had, IntFunction<Word> word, RandomGenerator random) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        List<Word> drawn = new ArrayList<>();
        List<Integer> again = new ArrayList<>();
        // Only as much of the order is shuffled as is needed.
        for (int next = 0; next < size && drawn.size() < most; next++) {
            Collections.swap(order, next, random.nextInt(next, size));
            if (had.test(order.get(next))) {
                again.add(order.get(next));
            } else {
                drawn.add(word.apply(order.get(next)));
            }
        }
        again.stream().limit(most - drawn.size()).map(word::apply).forEach(drawn::add);
        return List.copyOf(drawn);
    }

    /** The room once it has had these words. A list that has been played through starts over. */
    public RoomState having(List<Word> words) {
        if (!fromList()) {
            History history = state.part(History.class);
            for (Word word : words) {
                history = history.dealt(word.tiles());
            }
            return state.with(history);
        }
        Map<String, Integer> indexes = new HashMap<>();
        playable().stream()
                .forEach(index -> indexes.put(reading(index).puzzle().solution().written(), index));
        OwnWords own = state.part(OwnWords.class);
        BitSet played = own.playedIndexes();
        for (Word word : words) {
            // The list may have been replaced since the word was dealt.
            Integer index = indexes.get(word.solution().written());
            if (index != null) {
                played = played.cardinality() == own.listSize() ? new BitSet() : played;
                played.set(index);
            }
        }
        return state.with(own.having(played));
    }

    private boolean fromList() {
        return state.settings().get(WordleGame.WORD) == WordSource.LIST;
    }

    private List<OwnWord> list() {
        return state.part(WordList.class).words();
    }

    private BitSet playable() {
        return state.part(WordList.class).playable(WordSettings.alphabet(state.settings()));
    }

    private Reading reading(int index) {
        return OwnWord.read(list().get(index).word(), WordSettings.alphabet(state.settings()));
    }

    private Word listed(int index) {
        return OwnWordDraw.puzzle(list().get(index), state.settings());
    }
}
