package tilerace.round;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.room.Member;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Rounds;
import tilerace.room.vote.Voter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The two worlds of {@link ContractTest}, for what the audience adds to every game at every pace. */
@ParameterizedClass
@MethodSource("tilerace.round.GameAndPace#all")
record AudienceContractTest(GameAndPace contest) {
    @Test
    void lettersForWatchersShowAPlayerNothing() {
        List<String> worlds = Stream.of(false, true)
                .map(swapped -> {
                    Table table = contest.world(swapped, "audienceSees", "moves", "rivalsSee", "results")
                            .playedBy(ANA, CY);
                    table.play(ANA, contest.in(swapped, contest.opening())).run(CY, new Rounds.Resign(null));
                    assertThat(table.seen().drawn(ANA)).contains(contest.in(swapped, contest.opening()));
                    return withoutPath(table.receivedBy(CY));
                })
                .toList();

        assertThat(worlds.get(0)).isEqualTo(worlds.get(1));
    }

    @Test
    void theAudiencesBoardIsAllThatItsSeatShowsAndOnlyToWatchers() {
        Table one = votedOn(false);
        Table other = votedOn(true);

        assertThat(withoutPath(one.receivedBy(CY))).isEqualTo(withoutPath(other.receivedBy(CY)));
        assertThat(one.seen().drawn(Member.AUDIENCE)).contains(contest.opening());
        assertThat(withoutAudienceMoves(one)).isEqualTo(withoutAudienceMoves(other));
    }

    /** Ana moves, if the turn comes to her, and Cy only resigns. */
    private Table votedOn(boolean swapped) {
        String move = contest.in(swapped, contest.opening());
        Table table = contest.world(swapped, "rivalsSee", "results", "voteSeconds", 2)
                .run(HOST, new Audience.AddAudience())
                .playedBy(ANA, CY);
        table.newBallots().cast(table.room(), new Voter(SPECTATOR, "home"), new Audience.Vote(move, null, null));
        if (table.afterSeconds(2).seen().onTurn().contains(ANA)) {
            table.play(ANA, move);
        }
        return table.run(CY, new Rounds.Resign(null));
    }

    private static String withoutAudienceMoves(Table table) {
        for (JsonNode message : table.receivedBy(SPECTATOR)) {
            for (JsonNode seat : message.path("seats")) {
                if (seat.has("audience") && seat.get("board") instanceof ObjectNode board) {
                    board.remove(List.of("moves", "pick"));
                }
            }
        }
        return withoutPath(table.receivedBy(SPECTATOR));
    }

    /** Survival shows everyone the panels of the steps that were played. */
    private static String withoutPath(List<JsonNode> messages) {
        return messages.toString().replaceAll("\"path\":\"[UD]*\"", "");
    }
}
