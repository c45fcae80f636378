package tilerace.room.vote;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Member.AUDIENCE;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.Table;
import tilerace.room.rules.Audience;

class CountTest {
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

    private void votesFrom(String address, int voters, String move) {
        IntStream.range(0, voters).forEach(voter -> vote(new Voter(address + move + voter, address), move));
    }

    private Tally tally() {
        return ballots.tally(table.room()).orElseThrow();
    }

    @Test
    void oneAddressCannotOutvoteMany() {
        open(wordle("spill"));

        votesFrom("one flat", 130, "hello");
        IntStream.range(0, 20).forEach(voter -> vote("g" + voter, voter < 12 ? "label" : "crane"));

        assertThat(tally().counts()).containsExactly(entry("label", 12), entry("crane", 8), entry("hello", 5));
        assertThat(tally().total()).isEqualTo(150);
    }

    @Test
    void aClassBehindOneAddressVotesAsUsualAlsoWithSomeAtHome() {
        open(wordle("spill"));

        votesFrom("school", 17, "hello");
        votesFrom("school", 13, "label");
        assertThat(tally().counts()).containsExactly(entry("hello", 17), entry("label", 13));

        List.of("a", "b", "c").forEach(pupil -> vote(pupil, "label"));
        assertThat(tally().counts()).containsExactly(entry("hello", 17), entry("label", 16));
    }

    @Test
    void aKoreanWordIsCountedAndPlayedAsItWasTyped() {
        open(wordle(null, "word", "set").run(HOST, new SetWord("흙강정", null)));

        vote("a", "닭강정");
        vote("b", "달깡정");

        assertThat(tally().counts().values()).containsExactly(2);
        assertThat(tally().spellings().values()).containsExactly("닭강정");
        assertThat(table.afterSeconds(15)
                        .seen()
                        .board(AUDIENCE)
                        .at("/moves/0/spelling")
                        .asString())
                .isEqualTo("닭강정");
    }
}
