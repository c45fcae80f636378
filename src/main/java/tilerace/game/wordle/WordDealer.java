package tilerace.game.wordle;

import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import tilerace.game.Daily;
import tilerace.game.Deal;
import tilerace.game.History;
import tilerace.game.Lists;
import tilerace.game.Puzzle;

/** Chooses a round's word: the one of the day, or one that the room has not had lately. */
record WordDealer(Dictionary dictionary) {
    private static final int WORDS_REMEMBERED = 200;
    // Three for each bundled list, because a change of zone can take a room back to a date that it has played.
    private static final int DATES_REMEMBERED = 24;

    boolean hasPlayed(LocalDate date, History history) {
        return history.dates().contains(key(date));
    }

    private String key(LocalDate date) {
        return History.dateKey(date.toString(), dictionary.shape().puzzle(null, null, null));
    }

    Deal daily(LocalDate date, History history) {
        String word = dictionary.wordOf(date);
        var next = new History(
                Lists.plusUpTo(WORDS_REMEMBERED, history.secrets(), word),
                Lists.plusUpTo(DATES_REMEMBERED, history.dates(), key(date)));
        return new Deal(word, new Daily(date.toString(), Dictionary.dayNumber(date)), next, puzzle(word));
    }

    Deal random(History history, RandomGenerator random) {
        List<String> used = history.secrets();
        List<String> fresh = answersExcept(used);
        if (fresh.isEmpty()) {
            // The list starts over, though not with the word just played.
            List<String> others = answersExcept(Lists.last(1, used));
            fresh = others.isEmpty() ? dictionary.answers() : others;
            used = List.of();
        }
        String word = fresh.get(random.nextInt(fresh.size()));
        var next = new History(Lists.plusUpTo(WORDS_REMEMBERED, used, word), history.dates());
        return new Deal(word, null, next, puzzle(word));
    }

    private Puzzle puzzle(String word) {
        return dictionary.shape().puzzle(null, dictionary.spelling(word).orElse(null), null);
    }

    private List<String> answersExcept(Collection<String> words) {
        Set<String> excluded = Set.copyOf(words);
        return dictionary.answers().stream()
                .filter(word -> !excluded.contains(word))
                .toList();
    }
}
