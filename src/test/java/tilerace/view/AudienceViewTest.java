package tilerace.view;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Member.AUDIENCE;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;
import static tilerace.room.Table.bridge;
import static tilerace.room.Table.wordle;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.Table;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Moderation;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;

class AudienceViewTest {
    private static Table withLetters(String secret, String pace) {
        var words = Dictionary.of(
                Shape.CLASSIC, List.of("spill", "skill", "still", "hello", "crane", "label"), List.of("mount"));
        return new Table("wordle", words, secret, "audienceSees", "moves", "pace", pace);
    }

    private static int wordsLeft(Table table, String player) {
        return table.seen().board(player).get("wordsLeft").asInt();
    }

    @Test
    void withLettersOnWatchersSeeMovesAndWordsLeftAndPlayersSeeNoMore() {
        var round = withLetters("spill", "race").playedBy(ANA, BEN, CY).play(ANA, "hello");

        assertThat(round.seen().drawn(ANA)).isEqualTo("playing 1: hello AAPCA");
        assertThat(Stream.of(ANA, BEN, CY).map(player -> wordsLeft(round, player)))
                .containsExactly(3, 6, 6);
        assertThat(wordsLeft(round.play(ANA, "mount"), ANA)).isEqualTo(2);
        assertThat(round.end().receivedBy(BEN).toString()).doesNotContain("wordsLeft");
        assertThat(round.receivedBy(BEN)
                        .subList(0, round.receivedBy(BEN).size() - 1)
                        .toString())
                .doesNotContain("hello");
    }

    @Test
    void wordsLeftIsAbsentUnlessAskedForAndOnTheBridge() {
        var words = wordle("spill").playedBy(ANA).play(ANA, "hello");
        var panels = bridge("UDD", "audienceSees", "moves", "rivalsSee", "progress")
                .playedBy(ANA)
                .play(ANA, "U");

        assertThat(panels.seen().drawn(ANA)).isEqualTo("playing 1: U O");
        assertThat(words.receivedBy(SPECTATOR).toString() + panels.receivedBy(SPECTATOR))
                .doesNotContain("wordsLeft");
    }

    @Test
    void twoWorldsWithOtherSecretsAndOtherWaitingPicksLookTheSameToWatchers() {
        var worlds = Stream.of("spill", "skill")
                .map(secret -> withLetters(secret, "lockstep")
                        .playedBy(ANA, BEN)
                        .play(ANA, "hello")
                        .play(BEN, "label")
                        .play(ANA, secret))
                .toList();

        assertThat(worlds.get(0).receivedBy(SPECTATOR)).isEqualTo(worlds.get(1).receivedBy(SPECTATOR));
        assertThat(worlds.get(0).seen().drawn(ANA)).contains("hello");
    }

    @Test
    void whoeverSitsDownOrStandsUpIsSentTheirNewView() {
        var round = withLetters("spill", "lockstep")
                .playedBy(ANA, BEN)
                .play(ANA, "hello")
                .play(BEN, "label");

        assertThat(round.seat(CY).seen(CY).last()).isEqualTo(round.seenBy(CY));
        assertThat(round.seen(CY).drawn(ANA)).doesNotContain("hello");
        assertThat(round.run(CY, new Seating.Leave()).seen(CY).last()).isEqualTo(round.seenBy(SPECTATOR));
    }

    @Test
    void watchersSeeTheAudiencesMovesAndNeverASolversView() {
        var round = wordle("spill")
                .run(HOST, new Audience.AddAudience())
                .playedBy(ANA)
                .play(ANA, "hello")
                .play(AUDIENCE, "crane", "spill");

        assertThat(round.seen().seat(AUDIENCE).get("audience").asBoolean()).isTrue();
        assertThat(round.seen().drawn(AUDIENCE)).isEqualTo("solved 2: crane AAAAA, ? CCCCC");
        assertThat(round.receivedBy(SPECTATOR).toString()).doesNotContain("hello");
        assertThat(round.receivedBy(ANA).toString()).doesNotContain("spill");
    }

    @Test
    void theAudienceHasOneSeatWhichTheHostGivesAndTakes() {
        var room = wordle("spill").run(ANA, new Seating.Join("audience", null));

        assertThat(room.refusal(ANA, new Audience.AddAudience())).isEqualTo("NOT_HOST");
        room.run(HOST, new Audience.AddAudience()).run(HOST, new Audience.AddAudience());
        assertThat(room.seen().ids()).containsExactly(ANA, AUDIENCE);
        assertThat(room.seen().seat(AUDIENCE).get("name").asString()).isEqualTo("Audience 2");
        assertThat(room.refusal(HOST, new Hosting.HandOver(AUDIENCE))).isEqualTo("NO_SUCH_PLAYER");
        assertThat(room.run(HOST, new Moderation.Kick(AUDIENCE)).seen().ids()).containsExactly(ANA);
        assertThat(room.run(HOST, new Audience.AddAudience()).seen().ids()).containsExactly(ANA, AUDIENCE);
    }

    @ParameterizedTest
    @MethodSource
    void conflicts(String setting, Object value) {
        var seated = wordle("spill").run(HOST, new Audience.AddAudience());

        assertThat(seated.refusal(HOST, new Hosting.Configure(Map.of(setting, value))))
                .isEqualTo("BAD_SETTINGS");
        assertThat(wordle("spill", setting, value).refusal(HOST, new Audience.AddAudience()))
                .isEqualTo("BAD_SETTINGS");
    }

    static Stream<Arguments> conflicts() {
        return Stream.of(
                Arguments.of("audienceSees", "moves"), Arguments.of("club", true), Arguments.of("challenge", true));
    }

    @Test
    void aClubShowsWatchersNoLetters() {
        assertThat(wordle("spill", "club", true).refusal(HOST, new Hosting.Configure(Map.of("audienceSees", "moves"))))
                .isEqualTo("BAD_SETTINGS");
    }

    @Test
    void whoeverCouldWatchMovesPlaysFromTheNextRound() {
        var voted = wordle("spill").run(HOST, new Audience.AddAudience()).playedBy(ANA);

        for (var round : List.of(voted, withLetters("spill", "race").playedBy(ANA))) {
            assertThat(round.seat(CY).refusal(CY, new Rounds.Move("spill", null, null)))
                    .isEqualTo("NOT_PLAYING");
            assertThat(round.end().run(HOST, new Rounds.Start()).room().state().players())
                    .anyMatch(player -> player.id().equals(CY));
        }
    }

    @Test
    void aScreenIsShownNeitherThePickNorTheVotesWhileAPlayerCanStillScore() {
        var round = wordle("spill", "pace", "lockstep")
                .run(HOST, new Audience.AddAudience())
                .playedBy(ANA)
                .play(AUDIENCE, "spill");

        assertThat(round.receivedBy(SPECTATOR).toString()).doesNotContain("spill");
        assertThat(Visibility.seesVotes(round.room().state(), null)).isFalse();
        assertThat(Visibility.seesVotes(
                        round.run(ANA, new Rounds.Resign(null)).room().state(), null))
                .isTrue();
    }

    @Test
    void aKoreanPickIsShownToItsAuthorAsItWasTyped() {
        var round = wordle(null, "pace", "lockstep", "word", "set")
                .run(HOST, new SetWord("흙강정", null))
                .playedBy(ANA, BEN)
                .play(ANA, "닭강정");

        assertThat(round.seen(ANA).board(ANA).get("pickSpelling").asString()).isEqualTo("닭강정");
        assertThat(round.receivedBy(BEN).toString()).doesNotContain("닭강정");
    }
}
