package tilerace.game.battle;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import tilerace.game.Settings;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.deal.SeveralWords;
import tilerace.room.RoomState;
import tilerace.room.Seat;
import tilerace.room.mode.Dealer;
import tilerace.text.ErrorCode;

/** Deals a Battle's words and its ring. */
record BattleDealer(Dictionaries dictionaries) implements Dealer {

    /** A word every three seconds, for as long as the longest Battle can last. */
    static final int MOST_WORDS = 300;

    @Override
    public Deal deal(RoomState state, long now, RandomGenerator random, Predicate<Deal> playable) {
        var deal = new Deal(new Arena(words(state, random), ring(state, random)), null, state.parts());
        if (!playable.test(deal)) {
            throw ErrorCode.NO_WORD.because("players").refusal();
        }
        return deal;
    }

    @Override
    public boolean dealsSeveral(Settings settings) {
        return true;
    }

    /** A list is shuffled again whenever it runs out. A board that has played the most words rests on one more. */
    private List<Word> words(RoomState state, RandomGenerator random) {
        List<Word> words = new ArrayList<>();
        while (words.size() <= MOST_WORDS) {
            List<Word> more =
                    new ArrayList<>(new SeveralWords(dictionaries, state).draw(MOST_WORDS + 1 - words.size(), random));
            // The last answer is still on the screen, so it must not be the next.
            if (!words.isEmpty() && words.get(words.size() - 1).equals(more.get(0))) {
                Collections.reverse(more);
            }
            words.addAll(more);
        }
        return List.copyOf(words);
    }

    /** Teams take turns round the ring, so that as few as possible begin by hunting a teammate. */
    private static List<String> ring(RoomState state, RandomGenerator random) {
        List<Seat> seats = new ArrayList<>(state.seated());
        for (int next = 0; next < seats.size(); next++) {
            Collections.swap(seats, next, random.nextInt(next, seats.size()));
        }
        Map<Integer, Integer> placed = new HashMap<>();
        Map<String, Integer> placeInTeam = new HashMap<>();
        seats.forEach(seat -> placeInTeam.put(seat.guest(), placed.merge(teamOf(seat), 1, Integer::sum)));
        return seats.stream()
                .sorted(Comparator.<Seat>comparingInt(seat -> placeInTeam.getOrDefault(seat.guest(), 0))
                        .thenComparingInt(BattleDealer::teamOf))
                .map(Seat::guest)
                .toList();
    }

    private static int teamOf(Seat seat) {
        return requireNonNullElse(seat.member().team(), 0);
    }
}
