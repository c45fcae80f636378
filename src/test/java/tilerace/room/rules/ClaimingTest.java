package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilerace.room.PastRounds.replay;
import static tilerace.room.PastRounds.review;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.bridge;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.wordle.deal.SetWord;
import tilerace.review.Results;
import tilerace.review.Reviews;
import tilerace.review.RoundResult;
import tilerace.room.Table;
import tilerace.text.ErrorCode;

/** Ana comes back in another browser, as the guest Cy. */
class ClaimingTest {
    private static final Claiming.Claim CLAIM = new Claiming.Claim(ANA);
    private static final Claiming.Grant GRANT = new Claiming.Grant(CY);

    private static Table granted(Table table) {
        return table.run(CY, CLAIM).run(HOST, GRANT);
    }

    @Test
    void theNameScoreAndRecordMoveAndSoDoesAnUntouchedBoard() {
        Table club = wordle("spill", "club", true)
                .seat(ANA, BEN)
                .play(ANA, "spill")
                .after(Duration.ofDays(1))
                .online(BEN);

        granted(club).play(CY, "spill");

        assertThat(club.seen().ids()).containsExactly(BEN, CY);
        assertThat(club.seen().seat(CY).toString()).contains("\"name\":\"Ana\",\"score\":1", "\"streak\":2");
        assertThat(club.seen().types()).endsWith("claimed", "granted", "moved");
    }

    @Test
    void theTeamMovesAndTheHostsRoleDoesNot() {
        Table table = wordle("spill", "teams", 2).seat(BEN, ANA);

        assertThat(granted(table).seen().seat(CY).get("team").asInt()).isEqualTo(2);
        table.seat(HOST).run(ANA, new Claiming.Claim(HOST)).run(HOST, new Claiming.Grant(ANA));
        assertThat(table.seen().host()).isEqualTo(HOST);
    }

    @Test
    void anaWinsWithThePointsOfBothBrowsersAndIsInTheResultsOnce() {
        Table table =
                granted(wordle("spill", "rounds", 3).playedBy(ANA, BEN, "Dee").play(ANA, "spill"));
        table.end().start().play(CY, "spill").end().start().play(CY, "spill").end();

        assertThat(table.seen().ids()).containsExactly(BEN, "Dee", CY);
        assertThat(table.seen().scores()).containsExactly(0, 0, 9);
        assertThat(new Results(table.storage()).page(table.room(), null).rounds())
                .hasSize(3)
                .allSatisfy(round -> assertThat(round.boards())
                        .filteredOn(board -> board.name().equals(ANA))
                        .map(RoundResult.BoardResult::id)
                        .containsExactly(CY));
    }

    @Test
    void resultsAndReviewsNameTheNewGuestAndReplaysTheOneThatPlayed() {
        Table table = granted(bridge("UDD").playedBy(ANA).play(ANA, "D").end());

        assertThat(new Results(table.storage())
                        .page(table.room(), null)
                        .rounds()
                        .get(0)
                        .boards())
                .map(RoundResult.BoardResult::id)
                .containsExactly(CY);
        assertThat(review(table, 1, BEN).boards()).map(Reviews.Notes::id).containsExactly(CY);
        assertThat(replay(table, 1, BEN).findValuesAsString("id")).containsOnly(ANA);
    }

    @Test
    void aBoardMovesWithItsMovesAndIsPlayedOn() {
        Table table = granted(wordle("spill").playedBy(ANA, BEN).play(ANA, "hello"));

        assertThat(table.play(CY, "spill").seen(CY).drawn(CY)).isEqualTo("solved 2: hello AAPCA, spill CCCCC");
        assertThat(table.seen().ids()).containsExactly(BEN, CY);
    }

    @Test
    void whatTheClaimantHadGoesToTheOldGuest() {
        Table table = wordle("spill").playedBy(ANA, CY).play(CY, "spill").end().run(CY, new Seating.Leave());

        granted(table).run(ANA, new Seating.Join(CY, null));

        assertThat(table.seen().seat(CY).toString()).contains("\"name\":\"Ana\",\"score\":0");
        assertThat(table.seen().seat(ANA).toString()).contains("\"name\":\"Cy\",\"score\":2");
    }

    @Test
    void aClubsSolverKeepsTheDayAndItsFirstPlace() {
        Table club = granted(wordle("spill", "club", true).seat(ANA).play(ANA, "spill"));

        club.after(Duration.ofDays(1)).play(CY, "spill");

        assertThat(club.seen().seat(CY).at("/record/streak").asInt()).isEqualTo(2);
        assertThat(club.seen().seat(CY).at("/record/firsts").asInt()).isOne();
    }

    @Test
    void aClaimWaitsThroughARestartAndEndsWhenTheClaimantSits() {
        Table table = wordle("spill").seat(ANA).run(CY, CLAIM).restartAfter(Duration.ofHours(9));

        assertThat(table.seen(HOST).seat(ANA).get("claims").toString()).isEqualTo("[\"Cy\"]");
        assertThat(table.seat(CY).seen().seat(ANA).has("claims")).isFalse();
        assertThat(table.refusal(HOST, GRANT)).isEqualTo("NO_SUCH_PLAYER");
        assertThat(table.refusal(CY, CLAIM)).isEqualTo("BAD_REQUEST");
    }

    @Test
    void aSeatKeepsItsThreeLatestClaims() {
        Table table = wordle("spill").seat(ANA);
        Stream.of("a", "b", "c", "d", "b").forEach(guest -> table.run(guest, CLAIM));

        assertThat(table.seen().seat(ANA).get("claims").toString()).isEqualTo("[\"c\",\"d\",\"b\"]");
    }

    @Test
    void itIsRefusedWhileTheHolderIsOnlineOrOnceTheClaimantIsKicked() {
        Table table = wordle("spill").seat(ANA).run(CY, CLAIM);

        assertThat(table.refusal(BEN, GRANT)).isEqualTo("NOT_HOST");
        assertThat(table.online(ANA).refusal(HOST, GRANT)).isEqualTo("PLAYER_ONLINE");
        assertThat(table.refusal(BEN, CLAIM)).isEqualTo("PLAYER_ONLINE");
        assertThat(table.online().run(HOST, new Moderation.Kick(CY)).refusal(HOST, GRANT))
                .isEqualTo("KICKED");
        assertThat(table.refusal(CY, CLAIM)).isEqualTo("KICKED");
    }

    @Test
    void theSetterGetsNoBoardByClaimingASeatOrByComingBackAsAnother() {
        Table table = wordle("spill", "word", "set")
                .seat(ANA, BEN, "Dee")
                .run(ANA, new SetWord("spill", null))
                .start();

        assertThat(granted(table).seat(CY).refusal(CY, "spill")).isEqualTo("NOT_PLAYING");

        assertThat(table.run(CY, new Seating.Leave())
                        .run(CY, new Claiming.Claim(BEN))
                        .refusal(HOST, GRANT))
                .isEqualTo("ROUND_RUNNING");
    }

    @Test
    void aWaitingWordMovesWithItsSeat() {
        Table table = granted(wordle("hello", "word", "set").seat(ANA, BEN).run(ANA, new SetWord("spill", null)));

        assertThat(table.start().refusal(CY, "spill")).isEqualTo("NOT_PLAYING");
        assertThat(table.play(BEN, "spill").seen().over()).isTrue();
    }

    @Test
    void aSecondGrantGivesNoSecondBoard() {
        Table table = granted(wordle("spill").playedBy(ANA, BEN, "Dee").play(ANA, "hello"));

        table.run(CY, new Seating.Leave()).run(CY, new Claiming.Claim(BEN));

        assertThat(table.refusal(HOST, GRANT)).isEqualTo("ROUND_RUNNING");
    }

    @Test
    void aGrantBarsNoBoardInALaterRound() {
        Table table = granted(wordle("spill").playedBy(ANA, BEN).play(ANA, "hello"));

        table.run(ANA, new Seating.Join("Another", null))
                .run(CY, new Seating.Leave())
                .end()
                .start();

        assertThat(table.seat(CY).play(CY, "spill").seen().drawn(CY)).startsWith("solved");
    }

    @Test
    void aRenameOrAKickOfTheClaimantReachesTheBoardThatMoved() {
        Table table = granted(wordle("spill").playedBy(ANA, BEN).play(ANA, "spill"));

        assertThat(table.run(HOST, new Moderation.Rename(CY, "Anna"))
                        .seenBy(BEN)
                        .findValuesAsString("name"))
                .containsExactly(BEN, "Anna");
        assertThat(table.run(HOST, new Moderation.Kick(CY)).seenBy(BEN).findValuesAsString("name"))
                .containsExactly(BEN, "Removed player");
        assertThat(table.play(BEN, "spill").seen().ranks()).containsExactly(1, 0);
        assertThat(table.run(HOST, new Moderation.Unkick(CY)).seenBy(BEN).findValuesAsString("name"))
                .containsExactly(BEN, "Anna");
    }

    @Test
    void theRefusalSaysWhetherTheHolderIsOnlineOrCannotBeHeard() {
        Table table = wordle("spill").seat(ANA).cutOffFromOtherNodes();

        assertThatThrownBy(() -> table.run(CY, CLAIM))
                .hasMessage(
                        ErrorCode.PLAYER_ONLINE.because("unknown").refusal(ANA).getMessage());
        assertThatThrownBy(() -> table.online(ANA).run(CY, CLAIM))
                .hasMessage(
                        ErrorCode.PLAYER_ONLINE.because("claim").refusal(ANA).getMessage());
    }

    @ParameterizedTest
    @CsvSource({"wordle, hello", "bridge, D"})
    void inTurnsAGrantCostsNobodyTheirTurn(String game, String miss) {
        Table table = (game.equals("wordle") ? wordle("spill", "pace", "turns") : bridge("UDD"))
                .playedBy(BEN, ANA, "Dee")
                .play(BEN, miss);

        granted(table).play(CY, miss);

        assertThat(table.seen().onTurn()).containsExactly("Dee");
    }
}
