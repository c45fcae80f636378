package tilerace.game.wordle;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Move;
import tilerace.game.Skill;

/** Easy often overlooks a clue, normal guesses any word that fits, and hard plays the {@link Solver}'s guess. */
final class WordleBot implements Bot {
    private static final int EASY_OVERLOOKS_PERCENT = 60;

    private final Skill skill;
    private final Dictionary dictionary;
    private final boolean wide;
    private final Solver solver;
    private final boolean hardMode;
    private final Predicate<String> allowed;
    private final RandomGenerator random;
    private final Set<Clue> seen = new HashSet<>();
    private List<String> possible;
    private boolean triedRareWords;

    /** @param allowed false for a word that a family-friendly room would refuse, however often it is sent */
    WordleBot(
            Skill skill,
            Dictionary dictionary,
            boolean wide,
            boolean hardMode,
            Predicate<String> allowed,
            RandomGenerator random) {
        this.skill = skill;
        this.dictionary = dictionary;
        this.wide = wide;
        this.solver = dictionary.solver(wide);
        this.hardMode = hardMode;
        this.allowed = allowed;
        this.random = random;
        this.possible = solver.answers();
    }

    @Override
    public void observe(List<Move> moves) {
        for (Clue clue : Clue.in(moves)) {
            if (seen.add(clue)) {
                possible = clue.narrow(possible);
                if (possible.isEmpty() && !triedRareWords) {
                    triedRareWords = true;
                    possible = rareWordsThatFit();
                }
            }
        }
    }

    /** A room's own word is often one that is listed, though never as an answer. */
    private List<String> rareWordsThatFit() {
        return dictionary.guesses(wide).stream()
                .filter(word -> seen.stream().allMatch(clue -> clue.fits(word)))
                .toList();
    }

    @Override
    public String choose(Board own) {
        HardMode found = HardMode.after(own.moves());
        Optional<String> guess = switch (skill) {
            case EASY -> random.nextInt(100) < EASY_OVERLOOKS_PERCENT ? plausible(found) : anyOf(possible);
            case NORMAL -> anyOf(possible);
            case HARD ->
                solver.best(
                        possible,
                        hardMode ? found : HardMode.NO_DEMANDS,
                        own.moves().size() == WordleGame.TRIES - 1);
        };
        // No word fits if the secret is not listed. Hard mode always allows the last guess again.
        return guess.filter(allowed)
                .or(() -> possible.stream().filter(allowed).findFirst())
                .or(() -> plausible(found).filter(allowed))
                .or(() -> Clue.in(own.moves()).stream().map(Clue::guess).reduce((earlier, later) -> later))
                .orElse(solver.answers().get(0));
    }

    /** An untried word with the letters found so far, which may well have letters known to be absent. */
    private Optional<String> plausible(HardMode found) {
        List<String> tried = seen.stream().map(Clue::guess).toList();
        return anyOf(solver.answers().stream()
                .filter(word -> found.allows(word) && !tried.contains(word))
                .toList());
    }

    private Optional<String> anyOf(List<String> words) {
        return words.isEmpty() ? Optional.empty() : Optional.of(words.get(random.nextInt(words.size())));
    }

    /** An opening word comes quickly; later ones take thought. */
    @Override
    public Pause pause(Board own) {
        return own.moves().isEmpty() ? new Pause(1000, 4000) : new Pause(3500, 6000);
    }
}
