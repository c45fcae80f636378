package tilerace.game.wordle;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.Move;
import tilerace.game.Played;
import tilerace.game.ReviewNote;

/** Judges each guess of one round by what its player could know at the time. */
final class WordleReview {

    private static final int FEW_WORDS = 10;
    private static final double NEARLY_AS_GOOD = 0.9;

    /** What a player chose from. Players often share one, and then share its search. */
    private record Position(List<String> possible, HardMode demands, boolean lastTry) {}

    private final Dictionary dictionary;
    private final Solver solver;
    private final boolean hardMode;
    private final boolean movesWereShared;
    private final Map<Position, String> bestGuesses = new HashMap<>();
    private final Map<Position, Optional<String>> bestEverydayGuesses = new HashMap<>();
    private final Map<Clue, List<String>> afterOpening = new HashMap<>();

    WordleReview(Dictionary dictionary, boolean wide, boolean hardMode, boolean movesWereShared) {
        this.dictionary = dictionary;
        this.solver = dictionary.solver(wide);
        this.hardMode = hardMode;
        this.movesWereShared = movesWereShared;
    }

    /** The secret counts as a possible answer even if it is a room's own word, or has left the list. */
    Map<String, List<ReviewNote>> of(List<Played> round, String secret) {
        List<String> answers = Stream.concat(solver.answers().stream(), Stream.of(secret))
                .distinct()
                .toList();
        Map<String, List<ReviewNote>> notes = new LinkedHashMap<>();
        for (Played played : round) {
            List<ReviewNote> own = notes.computeIfAbsent(played.player(), player -> new ArrayList<>());
            for (Clue clue : clueOf(played)) {
                own.add(note(played, clue, narrowed(answers, cluesBefore(played, round))));
            }
        }
        return notes;
    }

    private List<Clue> cluesBefore(Played played, List<Played> round) {
        return round.stream()
                .filter(earlier -> earlier.seq() < played.seq())
                .filter(earlier -> movesWereShared || earlier.player().equals(played.player()))
                .flatMap(earlier -> clueOf(earlier).stream())
                .toList();
    }

    private List<String> narrowed(List<String> answers, List<Clue> clues) {
        if (clues.isEmpty()) {
            return answers;
        }
        List<String> possible = afterOpening.computeIfAbsent(clues.get(0), opening -> opening.narrow(answers));
        for (Clue clue : clues.subList(1, clues.size())) {
            possible = clue.narrow(possible);
        }
        return possible;
    }

    private GuessNote note(Played played, Clue clue, List<String> possible) {
        List<Move> earlier = played.moves().subList(0, played.moves().size() - 1);
        Move move = played.moves().get(earlier.size());
        String guess = clue.guess();
        HardMode demands = hardMode ? HardMode.after(earlier) : HardMode.NO_DEMANDS;
        var position = new Position(possible, demands, played.tries() == WordleGame.TRIES);
        String best = bestGuesses.computeIfAbsent(position, this::search);
        var chosen = new Outcomes(guess, possible);
        var ideal = new Outcomes(best, possible);
        double skill = position.lastTry() ? (chosen.canHit() ? 1 : 0) : chosen.progress() / ideal.progress();

        int after = chosen.stillPossible(clue.pattern());
        boolean asGood = skill >= 1;
        String everyday = asGood || dictionary.allows(best, false) ? null : everyday(position, chosen, ideal);
        String advised = asGood ? guess : best;
        return GuessNoteBuilder.builder()
                .tryNumber(played.tries())
                .move(guess)
                .spelling(move.spelling())
                .result(move.result())
                .before(possible.size())
                .after(after)
                .left(after > FEW_WORDS || clue.solves() ? null : written(clue.narrow(possible)))
                .expected(tenths(chosen.meanStillPossible()))
                .best(advised)
                .bestSpelling(dictionary.spelling(advised).orElse(null))
                .bestExpected(tenths((asGood ? chosen : ideal).meanStillPossible()))
                .everyday(everyday == null ? null : dictionary.written(everyday))
                .everydayExpected(
                        everyday == null ? null : tenths(new Outcomes(everyday, possible).meanStillPossible()))
                .skill(asGood ? 100 : (int) (100 * skill))
                .luck((int) Math.round(100 * chosen.luck(clue.pattern())))
                .build();
    }

    private List<String> written(List<String> words) {
        return words.stream().map(dictionary::written).sorted().toList();
    }

    /** Nobody learns from being told to have played a word that they have never met. */
    private @Nullable String everyday(Position position, Outcomes chosen, Outcomes ideal) {
        return bestEverydayGuesses
                .computeIfAbsent(
                        position,
                        from -> dictionary.solver(false).best(from.possible(), from.demands(), from.lastTry()))
                .filter(word -> {
                    double progress = new Outcomes(word, position.possible()).progress();
                    return progress > chosen.progress() && progress >= NEARLY_AS_GOOD * ideal.progress();
                })
                .orElse(null);
    }

    private String search(Position position) {
        return solver.best(position.possible(), position.demands(), position.lastTry())
                .orElseThrow();
    }

    /** The clue that this move gave, unless it was a missed clock. */
    private static List<Clue> clueOf(Played played) {
        return Clue.in(Lists.last(1, played.moves()));
    }

    private static double tenths(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
