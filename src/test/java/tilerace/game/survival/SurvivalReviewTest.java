package tilerace.game.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tilerace.game.ReviewNote;
import tilerace.game.survival.SurvivalReview.Dare;
import tilerace.review.Reviews;
import tilerace.room.Table;

class SurvivalReviewTest {
    @Test
    void eachDareSaysWhatItWonOrCost() {
        Table table = Table.bridge("UDDU", "pace", "survival", "lives", 2).playedBy(ANA, BEN);
        table.play(ANA, "U")
                .play(BEN, "D")
                .play(ANA, "U")
                .play(BEN, "W")
                .play(ANA, "U")
                .play(BEN, "D")
                .play(BEN, "W");
        Map<String, List<ReviewNote>> notes = new Reviews(table.storage(), table.catalog(), address -> Runnable::run)
                .of(table.room(), 1, null, "anywhere").join().boards().stream()
                        .collect(Collectors.toMap(Reviews.Notes::id, Reviews.Notes::notes));

        assertThat(notes.get(ANA))
                .containsExactly(
                        new Dare(1, "U", true, 20, 2, 20, 2),
                        new Dare(2, "U", false, 20, 1, 0, 1),
                        new Dare(3, "U", false, 40, 2, -10, 0));
        assertThat(notes.get(BEN))
                .containsExactly(new Dare(1, "D", false, 20, 2, 0, 1), new Dare(3, "D", true, 40, 2, 40, 1));
    }
}
