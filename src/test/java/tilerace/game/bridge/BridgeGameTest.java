package tilerace.game.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.game.Solo.CLOCK;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.game.Board;
import tilerace.game.ChosenDigits;
import tilerace.game.Cost;
import tilerace.game.Move;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.Solo;
import tilerace.game.Status;
import tilerace.text.Refusal;

class BridgeGameTest {
    private static final BridgeGame GAME = new BridgeGame();

    private static Solo bridge(String panels) {
        return new Solo(GAME, panels, Map.of());
    }

    private static Settings length(int steps) {
        return new Settings(Map.of("bridgeLength", steps));
    }

    @Test
    void oneMakesTheUpperPanelHoldAndZeroTheLower() {
        assertThat(Bridge.drawn(length(3), new ChosenDigits(1, 0, 0))).isEqualTo(new Bridge("UDD"));
    }

    @Test
    void aWrongPanelIsAFall() {
        assertThat(bridge("UDD").play("U", "U").board())
                .isEqualTo(new Board(
                        Status.FALLEN, 1, List.of(new Move("U", "O", 1), new Move("U", "X", 2)), new Bridge.Falls(2)));
    }

    @Test
    void aRetryStartsTheSameBridgeWithAnEmptyMap() {
        Solo solo = bridge("UDD").play("U", "U", "R");
        assertThat(solo.board()).isEqualTo(new Board(Status.PLAYING, 2, List.of(), new Bridge.Falls(2)));
        assertThat(solo.play("U", "D").board().status()).isEqualTo(Status.PLAYING);
        assertThat(solo.play("D").board().status()).isEqualTo(Status.SOLVED);
        assertThat(solo.results()).isEqualTo("O O O");
    }

    @Test
    void quittingKeepsTheMapAndTheTryCount() {
        Solo solo = bridge("UDD").play("U", "U");
        Board fallen = solo.board();
        assertThat(solo.play("Q").board()).isEqualTo(new Board(Status.QUIT, 1, fallen.moves(), new Bridge.Falls(2)));
    }

    @Test
    void aMissedClockIsAFallAndThenARetry() {
        Solo solo = bridge("UDD").play("U", CLOCK);
        assertThat(solo.board())
                .isEqualTo(new Board(
                        Status.FALLEN, 1, List.of(new Move("U", "O", 1), new Move(null, "-", 2)), new Bridge.Falls(2)));
        assertThat(solo.play(CLOCK).board()).isEqualTo(new Board(Status.PLAYING, 2, List.of(), new Bridge.Falls(2)));
    }

    @Test
    void eitherCaseIsStoredAsACapital() {
        assertThat(bridge("UDD").play("d", "r", " u\r").moves())
                .extracting(Move::move)
                .containsExactly("U");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "R", "Q", "UD", "up", "1", "ㅕ"})
    void aWalkerMustChooseAPanel(String input) {
        Refusal refusal = bridge("UDD").refusalOf(input);
        assertThat(refusal).hasMessage("[ERROR] A move is U (up) or D (down).");
        assertThat(refusal.code().name()).isEqualTo("BAD_MOVE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "U", "D", "RQ", "retry"})
    void theFallenMustRetryOrQuit(String input) {
        assertThat(bridge("UDD").play("D").refusalOf(input)).hasMessageContaining("R (retry) or Q (quit)");
    }

    @Test
    void fewerStepsShortBeatFewerTries() {
        Board nearMisses =
                bridge("UUU").play("U U D R U U D R U U U".split(" ")).board();
        Board earlyFall = bridge("UUU").play("D R U U U".split(" ")).board();
        assertThat(GAME.cost(nearMisses, 9)).isEqualTo(new Cost(2, 3)).isLessThan(GAME.cost(earlyFall, 1));
        assertThat(new Cost(2, 3)).isGreaterThan(new Cost(2, 2));
    }

    @Test
    void itTellsThePacesHowItIsPlayed() {
        assertThat(GAME.name()).isEqualTo("bridge");
        assertThat(GAME.settings()).extracting(Setting::name).containsExactly("bridgeLength");
        assertThat(GAME.defaults()).isEqualTo(Map.of("pace", "turns", "turnSeconds", 10));
        assertThat(GAME.enoughTries(length(5))).isEqualTo(8);
        assertThat(GAME.triesAreWalks()).isTrue();
        assertThat(BridgeGame.modes().get(0).dealer().dealsDaily(length(5))).isFalse();
    }

    @Property(seed = "1")
    void aWalkerWhoTriesUpFirstFallsOnceForEachLowerPanel(
            @ForAll @IntRange(min = 3, max = 20) int steps, @ForAll long seed) {
        String panels = Bridge.drawn(length(steps), new SplittableRandom(seed)).panels();
        assertThat(panels).matches("[UD]{" + steps + "}");
        Solo solo = bridge(panels);
        int tries = 1 + panels.replace("U", "").length();
        int stepsShort = 0;
        for (int step = 0; step < steps; step++) {
            if (solo.play("U").board().status() == Status.FALLEN) {
                solo.play("R").play(panels.substring(0, step + 1).split(""));

                stepsShort += steps - step;
            }
        }

        assertThat(solo.board())
                .isEqualTo(new Board(
                        Status.SOLVED, tries, solo.moves(), stepsShort == 0 ? null : new Bridge.Falls(stepsShort)));
    }
}
