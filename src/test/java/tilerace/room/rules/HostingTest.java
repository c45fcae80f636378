package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.RiggedGames.ownWord;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.game.Skill;
import tilerace.game.wordle.deal.PutList;
import tilerace.room.HostChoices;
import tilerace.room.Table;

class HostingTest {
    private final Table table = wordle("spill");

    @Test
    void aSeatedHostWhoIsGoneForAMinuteIsReplacedByTheLongestSeatedWhoIsOnline() {
        table.run(HOST, new Seating.AddBot(Skill.EASY)).seat(HOST, ANA, BEN, CY).online(BEN, CY);

        assertThat(table.afterSeconds(59).seen().host()).isEqualTo(HOST);
        assertThat(table.afterSeconds(1).seen().last().get("host").asString()).isEqualTo(BEN);
    }

    @Test
    void aReloadKeepsTheRole() {
        table.seat(HOST, ANA).online(ANA).afterSeconds(59).online(HOST, ANA).afterSeconds(600);

        assertThat(table.seen().host()).isEqualTo(HOST);
    }

    @Test
    void aHostWhoLeavesIsReplacedAtOnceAndLeavingLosesOnesPlace() {
        table.playedBy(HOST, ANA, BEN)
                .online(HOST, ANA, BEN)
                .run(ANA, new Seating.Leave())
                .seat(ANA)
                .run(HOST, new Seating.Leave());

        assertThat(table.seen().types()).endsWith("left", "host");
        assertThat(table.seen().host()).isEqualTo(table.seen().owner()).isEqualTo(BEN);
    }

    @Test
    void withNobodyEligibleTheHostStaysUntilSomebodyIs() {
        table.seat(HOST, ANA).online().afterSeconds(600);
        assertThat(table.seen().host()).isEqualTo(HOST);

        assertThat(table.online(ANA).seen().host()).isEqualTo(ANA);
    }

    @Test
    void aTeacherAndAClubsSeatedHostAreNotReplacedForBeingOffline() {
        var club = wordle("spill", "club", true).seat(HOST, ANA);
        assertThat(table.seat(ANA).online(ANA).afterSeconds(600).seen().host()).isEqualTo(HOST);
        assertThat(club.online(ANA).afterSeconds(600).seen().host()).isEqualTo(HOST);
    }

    @Test
    void aClubWhoseHostHasNotPlayedForThirtyDaysGoesToARegular() {
        var club = wordle("spill", "club", true)
                .seat(HOST, BEN, ANA)
                .online(BEN, ANA)
                .play(HOST, "hello");

        assertThat(playedDailyByAna(club, 30).seen().host()).isEqualTo(HOST);
        assertThat(playedDailyByAna(club, 1).seen().owner()).isEqualTo(ANA);
    }

    @Test
    void afterAClubsHolidayItsHostHasThreeDaysToComeBack() {
        var club =
                playedDailyByAna(wordle("spill", "club", true).seat(HOST, ANA).online(HOST, ANA), 31);
        club.online().after(Duration.ofDays(60)).online(ANA);

        assertThat(playedDailyByAna(club, 2).seen().host()).isEqualTo(HOST);
        assertThat(playedDailyByAna(club, 1).seen().host()).isEqualTo(ANA);
    }

    private static Table playedDailyByAna(Table club, int days) {
        for (int day = 0; day < days; day++) {
            club.after(Duration.ofDays(1)).play(ANA, "spill").afterSeconds(1);
        }
        return club;
    }

    @Test
    void aClubWhoseHostHasLeftGoesToTheNextMemberWhoComes() {
        var club = wordle("spill", "club", true).seat(HOST, ANA).online().run(HOST, new Seating.Leave());
        assertThat(club.afterSeconds(3 * 86_400).online(ANA).seen().owner()).isEqualTo(ANA);
    }

    @Test
    void aHostWhoOnlyGivesUpTheSeatKeepsTheRole() {
        table.seat(HOST, ANA).online(HOST, ANA).run(HOST, new Seating.Leave(true));
        assertThat(table.afterSeconds(600).seen().host()).isEqualTo(HOST);
        assertThat(table.online(ANA).afterSeconds(60).seen().host()).isEqualTo(HOST);
    }

    @Test
    void theHostRenewsTheInvitationEvenDuringARound() {
        table.playedBy(HOST).end().configure("seating", "invite").start();
        String old = table.room().state().part(HostChoices.class).invitation();
        assertThat(table.refusal(ANA, new Hosting.RenewInvitation())).isEqualTo("NOT_HOST");

        table.run(HOST, new Hosting.RenewInvitation());
        assertThat(table.refusal(ANA, new Seating.Join(ANA, old))).isEqualTo("INVITE_ONLY");
        table.run(
                ANA,
                new Seating.Join(
                        ANA, table.room().state().part(HostChoices.class).invitation()));
        assertThat(table.seen().ids()).containsExactly(HOST, ANA);
    }

    @Test
    void theHostHandsOverToASeatedPerson() {
        table.run(HOST, new Seating.AddBot(Skill.EASY)).seat(ANA);

        assertThat(table.refusal(HOST, new Hosting.HandOver(table.seen().ids().get(0))))
                .isEqualTo("NO_SUCH_PLAYER");
        assertThat(table.refusal(HOST, new Hosting.HandOver(BEN))).isEqualTo("NO_SUCH_PLAYER");
        assertThat(table.run(HOST, new Hosting.HandOver(ANA)).seen().host()).isEqualTo(ANA);
        assertThat(table.refusal(HOST, new Rounds.Start())).isEqualTo("NOT_HOST");
    }

    @Test
    void aStandInKeepsTheGameGoingUntilTheOwnerIsBack() {
        table.seat(HOST, ANA, BEN).online(ANA).afterSeconds(60).run(ANA, new Rounds.Start());

        assertThat(table.seen().owner()).isEqualTo(HOST);
        assertThat(table.online(HOST, ANA).afterSeconds(0).seen().host()).isEqualTo(HOST);
    }

    @Test
    void aStandInCannotDoWhatIsTheOwners() {
        table.seat(HOST, ANA, BEN).online(ANA).afterSeconds(60).run(CY, new Claiming.Claim(BEN));

        assertThat(List.<Command>of(
                        new PutList(List.of(ownWord("apple", null))),
                        new Hosting.ClearSeats(),
                        new Hosting.HandOver(ANA),
                        new Claiming.Grant(CY),
                        new Moderation.Kick(HOST),
                        new Moderation.Rename(HOST, "Mud"),
                        new Seating.Remove(HOST, true)))
                .map(command -> table.refusal(ANA, command))
                .containsOnly("NOT_OWNER");
    }

    @Test
    void noPupilTakesTheRoomOfATeacherWhoPlaysToo() {
        table.run(HOST, new PutList(List.of(ownWord("apple", null))))
                .seat(HOST, ANA)
                .online(ANA);

        assertThat(table.afterSeconds(600).seen().host()).isEqualTo(HOST);
        assertThat(table.run(HOST, new Seating.Leave()).afterSeconds(600).seen().host())
                .isEqualTo(HOST);
    }

    @Test
    void aRoomWithAListIsKeptAsLongAsAClub() {
        assertThat(table.room().state().longLived()).isFalse();
        assertThat(table.run(HOST, new PutList(List.of(ownWord("apple", null))))
                        .room()
                        .state()
                        .longLived())
                .isTrue();
    }
}
