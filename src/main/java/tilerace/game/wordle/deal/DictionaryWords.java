package tilerace.game.wordle.deal;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import tilerace.game.Lists;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Word;
import tilerace.room.Parts;
import tilerace.room.mode.Dealer;

/** Chooses a word from a dictionary: the one of the day, or one that the room has not had lately. */
record DictionaryWords(Dictionary dictionary, Parts parts) {
    Dealer.Deal daily(LocalDate date) {
        return deal(dictionary.word(date), history());
    }

    Dealer.Deal random(RandomGenerator random) {
        History history = history();
        List<String> fresh = answersExcept(history.words());
        if (fresh.isEmpty()) {
            // The list starts over, though not with the word just played.
            List<String> others = answersExcept(Lists.last(1, history.words()));
            fresh = others.isEmpty() ? dictionary.answers() : others;
            history = history.startedOver();
        }
        return deal(dictionary.word(fresh.get(random.nextInt(fresh.size()))), history);
    }

    private Dealer.Deal deal(Word word, History history) {
        return new Dealer.Deal(word, null, parts.with(history.dealt(word.tiles())));
    }

    private History history() {
        return parts.get(History.class);
    }

    private List<String> answersExcept(Collection<String> words) {
        Set<String> excluded = Set.copyOf(words);
        return dictionary.answers().stream()
                .filter(word -> !excluded.contains(word))
                .toList();
    }
}
