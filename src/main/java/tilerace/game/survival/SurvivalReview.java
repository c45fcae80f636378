package tilerace.game.survival;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tilerace.game.Move;
import tilerace.game.Played;
import tilerace.game.ReviewNote;
import tilerace.game.bridge.Bridge;

/** Says what each dare won or cost. */
final class SurvivalReview {
    /**
     * One step at which a player did not wait.
     *
     * @param darers how many did not wait, this player included
     * @param points what it won, or minus what losing the last life cost
     * @param lives those left after it
     */
    public record Dare(int step, String move, boolean held, int pot, int darers, int points, int lives)
            implements ReviewNote {}

    private SurvivalReview() {}

    static Map<String, List<ReviewNote>> of(List<Played> round) {
        Map<Long, Long> darers = round.stream()
                .filter(played -> dare(played).isPresent())
                .collect(Collectors.groupingBy(Played::seq, Collectors.counting()));
        Map<String, Stake> stakes = new HashMap<>();
        Map<String, List<ReviewNote>> notes = new HashMap<>();
        for (Played played : round) {
            Stake after = Stake.of(played.board());
            Stake before = requireNonNullElse(stakes.put(played.player(), after), after);
            Crossing crossing = (Crossing) played.puzzle();
            dare(played)
                    .ifPresent(move -> notes.computeIfAbsent(played.player(), player -> new ArrayList<>())
                            .add(new Dare(
                                    crossing.step(),
                                    requireNonNull(move.move()),
                                    move.result().equals(Bridge.HELD),
                                    crossing.pot(),
                                    requireNonNull(darers.get(played.seq())).intValue(),
                                    after.points() - before.points(),
                                    after.lives())));
        }
        return notes;
    }

    private static Optional<Move> dare(Played played) {
        return played.board().lastMove().filter(move -> !SurvivalGame.WAIT.equals(move.move()));
    }
}
