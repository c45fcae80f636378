package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SolverTest {
    @Provide
    Arbitrary<String> words() {
        return Wordles.crowdedWords();
    }

    @Property(seed = "1")
    void noGuessMakesMoreProgressThanTheBest(
            @ForAll @Size(min = 1, max = 12) Set<@From("words") String> distinct,
            @ForAll @Size(20) List<@From("words") String> probes) {
        List<String> answers = List.copyOf(distinct);
        var dictionary = Dictionary.of(Shape.CLASSIC, answers, probes);
        assertThat(dictionary.guesses(false)).isEqualTo(answers);
        String best = new Solver(Shape.CLASSIC, answers, dictionary.guesses(true))
                .best(answers, HardMode.NO_DEMANDS, false)
                .orElseThrow();
        double most = new Outcomes(best, answers).progress();
        assertThat(dictionary.guesses(true))
                .containsAll(probes)
                .allMatch(guess -> new Outcomes(guess, answers).progress() <= most);
    }

    @Test
    void aLongListIsSampledFromEndToEnd() {
        assertThat(Solver.sample(List.of("a", "b", "c", "d", "e", "f"), 3)).containsExactly("a", "c", "e");
    }
}
