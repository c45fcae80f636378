package tilerace.room.vote;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static tilerace.room.Member.AUDIENCE;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.bridge;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilerace.game.AcceptedMove;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Moderation;
import tilerace.room.rules.Rounds;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;

class BallotsTest {
    private Table table;
    private Ballots ballots;

    private void open(Table room, String... rivals) {
        table = room.run(HOST, new Audience.AddAudience()).playedBy(rivals);
        ballots = table.newBallots();
    }

    private void vote(String guest, String move) {
        vote(new Voter(guest, "home of " + guest), move);
    }

    private void vote(Voter voter, String move) {
        ballots.cast(table.room(), voter, new Audience.Vote(move, null, null));
    }

    private String refusal(String guest, String move) {
        return catchThrowableOfType(Refusal.class, () -> vote(guest, move))
                .code()
                .name();
    }

    private Tally tally() {
        return ballots.tally(table.room()).orElseThrow();
    }

    private String board() {
        return table.seen().drawn(AUDIENCE);
    }

    @Test
    void theLeadingMoveIsPlayedVoteSecondsAfterTheFirstVoteAndOnlyThatIsStored() {
        open(wordle("spill"));
        int commits = table.afterSeconds(60).journal().size();
        vote("a", "label");
        long opened = table.now();
        table.afterSeconds(14);
        vote("b", "HELLO");
        vote("c", " hello");

        assertThat(tally()).isEqualTo(new Tally(1, 0, Map.of("hello", 2, "label", 1), Map.of(), 3, opened + 15_000));
        assertThat(table.after(Duration.ofMillis(999)).journal()).hasSize(commits);
        assertThat(table.after(Duration.ofMillis(1)).journal()).hasSize(commits + 1);
        assertThat(board()).isEqualTo("playing 1: hello AAPCA");
        assertThat(ballots.tally(table.room())).isEmpty();
    }

    @Test
    void aLaterVoteReplacesTheFirstAndATieGoesToTheMoveThatGotThereFirst() {
        open(wordle("spill"));
        vote("a", "label");
        vote("b", "spell");
        vote("c", "hello");
        vote("b", "hello");
        vote("d", "label");
        vote("b", "hello");

        assertThat(tally().counts()).containsExactly(entry("hello", 2), entry("label", 2));
        table.afterSeconds(15);
        assertThat(board()).contains("hello");
    }

    @Test
    void theTallyNamesFiveMovesAndCountsEveryVoter() {
        open(wordle("spill"));
        List.of("label", "spell", "hello", "llama", "crane", "mount", "brick").forEach(word -> vote(word, word));

        assertThat(tally().counts().keySet()).containsExactly("label", "spell", "hello", "llama", "crane");
        assertThat(tally().total()).isEqualTo(7);
    }

    @Test
    void aVoteIsCheckedLikeAMoveOnThatBoard() {
        open(wordle("spill", "hardMode", true, "countdownSeconds", 1, "pace", "turns", "turnSeconds", 0), ANA);

        assertThat(refusal("a", "hello")).isEqualTo("TOO_EARLY");
        table.afterSeconds(1);
        assertThat(refusal("a", "cat")).isEqualTo("BAD_MOVE");
        assertThat(refusal("a", "qwert")).isEqualTo("NOT_IN_DICTIONARY");
        vote("a", "hello");
        table.afterSeconds(15);
        assertThat(refusal("a", "spill")).isEqualTo("NOT_YOUR_TURN");
        table.play(ANA, "crane");
        assertThat(refusal("a", "crane")).isEqualTo("HARD_MODE");
        assertThat(catchThrowableOfType(
                                Refusal.class,
                                () -> ballots.cast(table.room(), new Voter("a", "a"), new Audience.Vote("spill", 1, 0)))
                        .code())
                .isEqualTo(ErrorCode.STALE);
        table.end();
        assertThat(refusal("a", "spill")).isEqualTo("NO_ROUND");
    }

    @Test
    void playersAndTheKickedHaveNoVoteAndAHostWithoutASeatHasOne() {
        open(bridge("UDD", "pace", "race"), ANA, BEN);
        table.run(HOST, new Moderation.Kick(BEN));
        vote(HOST, "U");

        assertThat(List.of(refusal(ANA, "U"), refusal(BEN, "U"))).containsOnly("NOT_AUDIENCE");
        table.run(HOST, new Moderation.Kick(AUDIENCE)).afterSeconds(20);
        assertThat(refusal(HOST, "U")).isEqualTo("NOT_PLAYING");
        assertThat(board()).isEqualTo("quit 1:");
    }

    @Test
    void whoeverSetTheWordHasNoVote() {
        open(wordle(null, "word", "set").run(HOST, new SetWord("zebras", null)));
        vote("a", "abcdef");

        assertThat(refusal(HOST, "zebras")).isEqualTo("NOT_AUDIENCE");
    }

    @ParameterizedTest
    @CsvSource({
        "wordle, turns, hello",
        "wordle, lockstep, hello",
        "bridge, turns, U",
        "bridge, lockstep, U",
        "bridge, survival, U"
    })
    void aBallotClosesJustBeforeTheTurnClock(String game, String pace, String move) {
        open((game.equals("wordle") ? wordle("spill") : bridge("UDD")).configure("pace", pace, "turnSeconds", 5), ANA);
        vote("a", move);

        assertThat(tally().closesAt()).isEqualTo(table.now() + 4500);
        table.afterSeconds(5);
        assertThat(table.seen().board(AUDIENCE).at("/moves/0/move").asString()).isEqualTo(move);
    }

    @Test
    void theAudienceVotesOnWhetherToRetry() {
        open(bridge("UDD"));
        for (String move : List.of("d", "r", "u")) {
            vote("a", move);
            table.afterSeconds(15);
        }

        assertThat(board()).isEqualTo("playing 2: U O");
    }

    @Test
    void aPauseStopsTheBallot() {
        open(wordle("spill"));
        vote("a", "hello");
        table.afterSeconds(10).run(HOST, new Rounds.Pause()).afterSeconds(60);

        assertThat(refusal("b", "label")).isEqualTo("PAUSED");
        table.run(HOST, new Rounds.Resume());
        assertThat(tally().closesAt()).isEqualTo(table.now() + 5000);
        table.afterSeconds(4);
        assertThat(board()).doesNotContain("hello");
        table.afterSeconds(1);
        assertThat(board()).contains("hello");
    }

    @Test
    void settingTheClockMovesNoBallot() {
        open(wordle("spill"));
        vote("a", "hello");
        table.afterSeconds(10).clockSetBy(Duration.ofHours(-1));

        assertThat(tally().closesAt()).isEqualTo(table.now() + 5000);
        table.afterSeconds(5);
        assertThat(board()).contains("hello");
    }

    @Test
    void votesDoNotOutliveTheirRound() {
        open(wordle("spill"));
        vote("a", "hello");
        table.end().start().afterSeconds(20);

        assertThat(board()).isEqualTo("playing 0:");
    }

    @Test
    void aNodeThatHearsVotesLateTwiceOrOutOfOrderHasTheSameTally() {
        open(wordle("spill"));
        List<Votes> sent = new ArrayList<>();
        ballots.listen(new Ballots.Listener() {
            @Override
            public void cast(String code, Votes votes) {
                sent.add(0, votes);
            }
        });
        vote("a", "label");
        vote("b", "spell");
        vote("a", "hello");
        table.afterSeconds(3);
        Ballots other = table.newBallots();
        String code = table.room().code();
        sent.forEach(votes -> other.merge(code, votes));
        other.merge(code, ballots.all(code).orElseThrow());

        assertThat(other.tally(table.room())).contains(tally());
        table.afterSeconds(20);
        assertThat(board()).matches("playing 1: spell \\w+");
    }

    @Test
    void aBallotIsBounded() {
        open(bridge("UDD"));
        ballots.merge(
                table.room().code(),
                new Votes(
                        1,
                        0,
                        1000,
                        IntStream.range(0, Ballot.MOST_VOTERS)
                                .mapToObj(voter -> new Votes.Vote(
                                        new Voter("g" + voter, "a" + voter), AcceptedMove.of("U"), voter))
                                .toList()));

        assertThat(refusal("a", "D")).isEqualTo("RATE_LIMITED");
        vote("g1", "D");
        assertThat(tally().counts()).containsEntry("D", 1);
    }
}
