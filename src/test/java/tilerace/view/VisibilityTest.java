package tilerace.view;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;
import static tilerace.room.Table.bridge;
import static tilerace.room.Table.wordle;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.room.Room;
import tilerace.room.Table;

class VisibilityTest {
    @ParameterizedTest
    @CsvSource({"moves, hello AAPCA", "results, ? AAPCA", "progress, ? ?"})
    void rivalsSpectatorsAndTheHostSeeAlikeAndPlayersSeeTheirOwn(String rivalsSee, String row) {
        var round = wordle("spill", "rivalsSee", rivalsSee).playedBy(ANA, BEN).play(ANA, "hello");

        assertThat(List.of(BEN, HOST, SPECTATOR))
                .allSatisfy(viewer -> assertThat(round.seen(viewer).drawn(ANA)).isEqualTo("playing 1: " + row));
        assertThat(round.seen(ANA).drawn(ANA)).isEqualTo("playing 1: hello AAPCA");
    }

    @Test
    void aSolverIsSentASnapshotOfEveryBoardOnce() {
        var round = wordle("spill").playedBy(ANA, BEN, CY).play(BEN, "hello").play(ANA, "spill");
        assertThat(round.seen(ANA).types()).endsWith("moved", "snapshot");
        assertThat(round.seen(ANA).last().toString()).contains("hello").doesNotContain("solution");

        round.play(BEN, "label");

        assertThat(round.seen(ANA).types()).endsWith("snapshot", "moved");
        assertThat(round.seen(ANA).last().toString()).contains("label");
        assertThat(round.receivedBy(CY).toString()).doesNotContain("spill", "hello", "label");
    }

    @Test
    void progressHidesHowFarAWalkerGot() {
        var round = bridge("UDD", "rivalsSee", "progress").playedBy(ANA, BEN).play(ANA, "U", "U");

        assertThat(round.seen().board(ANA).has("stepsShort")).isFalse();
        assertThat(round.seen(ANA).board(ANA).get("stepsShort").asInt()).isEqualTo(2);
    }

    @Test
    void anEventCarriesOnlyWhatChangedAndLeavesOutWhatHasNoValue() {
        var round = wordle("spill").playedBy(ANA, BEN);
        assertThat(round.seen().last().propertyNames()).containsExactly("type", "seq", "at", "by", "round", "seats");

        round.play(ANA, "hello");

        assertThat(round.seen(ANA).last()).isEqualTo(Table.JSON.mapper().readTree("""
                {"type": "moved", "seq": 4, "at": 1772798400000, "by": "Ana",
                 "seats": [{"id": "Ana", "name": "Ana", "score": 0,
                            "board": {"version": 1, "status": "playing", "onTurn": true, "tries": 1,
                                      "moves": [{"move": "hello", "result": "AAPCA", "at": 1772798400000}], "standing": [1, 3]}}]}"""));
    }

    @Test
    void aChangeIsEncodedOnceForEachAudience() {
        var round = wordle("spill").playedBy(ANA, BEN, CY);
        Room before = round.room();
        round.play(ANA, "hello");
        List<Object> encoded = new ArrayList<>();
        var broadcast = new Broadcast(before, round.journal().get(4).changes().get(0), round.room(), event -> {
            encoded.add(event);
            return new byte[0];
        });

        Stream.of(ANA, BEN, CY, HOST, null)
                .forEach(viewer -> broadcast.messagesFor(viewer, (room, visibility) -> null));

        assertThat(encoded).hasSize(2);
    }
}
