package tilerace.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import tilerace.testkit.Reply;
import tilerace.testkit.TestServer;
import tilerace.testkit.TwoPlayerRoom;
import tilerace.testkit.Wait;

/** Moves that are made at once on two nodes take one order, which both show. */
record OrderCheck(TestServer one, TestServer other) {

    void run() {
        try (TwoPlayerRoom party = TwoPlayerRoom.across(
                        one,
                        other,
                        "game",
                        "bridge",
                        "pace",
                        "race",
                        "rivalsSee",
                        "moves",
                        "bridgeLength",
                        20,
                        "listed",
                        true)
                .start()) {
            List<CompletableFuture<Reply>> replies = new ArrayList<>();
            for (int move = 0; move < 80; move++) {
                String panel = move % 2 == 0 ? "U" : "R";
                Stream.of(party.ana(), party.ben())
                        .forEach(player -> replies.add(player.commandAsync(party.code(), "move", "move", panel)));
            }
            List<Long> accepted = replies.stream()
                    .map(Wait::result)
                    .filter(Reply::ok)
                    .map(Reply::accepted)
                    .toList();
            party.send(party.ana(), "end");

            assertThat(accepted).hasSizeGreaterThan(20).doesNotHaveDuplicates();
            assertThat(party.forAna().messages("moved"))
                    .hasSameSizeAs(accepted)
                    .isEqualTo(party.forBen().messages("moved"));
            for (String path : List.of("/api/rooms", "/api/rooms/" + party.code() + "/rounds/1")) {
                assertThat(one.http().get(path).body())
                        .contains(party.code())
                        .isEqualTo(other.http().get(path).body());
            }
        }
    }
}
