package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.game.Solo.CLOCK;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import tilerace.game.Move;
import tilerace.game.Solo;
import tilerace.text.Refusal;

class HardModeTest {
    private static Solo hard(String secret, String... guesses) {
        return new Solo(Wordles.GAME, secret, Wordles.HARD_MODE).play(guesses);
    }

    @Provide
    Arbitrary<String> words() {
        return Wordles.crowdedWords();
    }

    @Test
    void aLetterShownTwiceIsNeededTwice() {
        Solo solo = hard("cynic", "cecum");
        Refusal refusal = solo.refusalOf("candy");
        assertThat(refusal.code().name()).isEqualTo("HARD_MODE");
        assertThat(refusal).hasMessage("[ERROR] Hard mode: the guess must contain C twice.");
        assertThat(refusal.message(Locale.KOREAN)).isEqualTo("[ERROR] 하드 모드: C 글자가 2개 들어가야 해요.");
        assertThat(solo.refusalOf("civic")).isNull();
    }

    @Test
    void aCorrectLetterKeepsItsPlace() {
        assertThat(hard("spill", "hello").refusalOf("llama")).hasMessage("[ERROR] Hard mode: letter 4 must be L.");
        assertThat(hard("spill", "sound").refusalOf("basic")).hasMessage("[ERROR] Hard mode: letter 1 must be S.");
    }

    @Test
    void aPresentLetterIsNeededButMayStayWhereItWas() {
        Solo solo = hard("spill", "paper", CLOCK);
        assertThat(solo.refusalOf("hello")).hasMessage("[ERROR] Hard mode: the guess must contain P.");
        assertThat(solo.refusalOf("party")).isNull();
    }

    @Test
    void aLetterShownOnceInEachOfTwoGuessesIsNeededOnce() {
        assertThat(hard("spill", "later", "cloud").refusalOf("bowel")).isNull();
    }

    @Test
    void withoutHardModeCluesMayBeIgnored() {
        assertThat(Wordles.wordle("cynic").play("cecum").refusalOf("hello")).isNull();
    }

    @Property(seed = "1", tries = 1000)
    void aGuessIsAllowedIfItHonoursEachEarlierRow(
            @ForAll("words") String secret,
            @ForAll @Size(max = 3) List<@From("words") String> earlier,
            @ForAll("words") String guess) {
        List<Move> rows = earlier.stream()
                .map(word -> new Move(word, Tiles.of(secret, word), 0))
                .toList();
        assertThat(HardMode.after(rows).allows(secret)).isTrue();
        assertThat(HardMode.after(rows).allows(guess)).isEqualTo(rows.stream().allMatch(row -> honours(guess, row)));
    }

    private static boolean honours(String guess, Move row) {
        var unused = new StringBuilder(guess);
        for (int place = 0; place < 5; place++) {
            String letter = row.move().substring(place, place + 1);
            char tile = row.result().charAt(place);
            if ((tile == 'C' && !guess.startsWith(letter, place)) || (tile != 'A' && unused.indexOf(letter) < 0)) {
                return false;
            }
            if (tile != 'A') {
                unused.deleteCharAt(unused.indexOf(letter));
            }
        }
        return true;
    }
}
