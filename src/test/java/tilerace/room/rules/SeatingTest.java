package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.game.Skill;
import tilerace.room.HostChoices;
import tilerace.room.Table;

class SeatingTest {
    private final Table table = wordle("spill");

    @Test
    void aSeatedGuestKeepsTheSeatAndTakesTheName() {
        table.seat(ANA, BEN).run(ANA, new Seating.Join(" Anna ", null));

        assertThat(table.seen().ids()).containsExactly(ANA, BEN);
        assertThat(table.seen().seat(ANA).get("name").asString()).isEqualTo("Anna");
        assertThat(table.refusal(BEN, new Seating.Join("ANNA", null))).isEqualTo("NAME_TAKEN");
    }

    @Test
    void joiningAgainUnderTheSameNameIsNoEvent() {
        assertThat(table.seat(ANA, ANA).seen().types()).containsExactly("snapshot", "joined");
    }

    @Test
    void aFullRoomHasSpaceAgainWhenSomebodyLeaves() {
        table.configure("maxPlayers", 2).playedBy(ANA, BEN);
        assertThat(table.refusal(CY, new Seating.Join(CY, null))).isEqualTo("ROOM_FULL");

        table.run(BEN, new Seating.Leave()).seat(CY);

        assertThat(table.refusal(BEN, new Seating.Join(BEN, null))).isEqualTo("ROOM_FULL");
        assertThat(table.refusal(BEN, new Seating.Leave())).isEqualTo("NOT_PLAYING");
    }

    @Test
    void aKickedGuestCannotSitAgain() {
        table.seat(ANA, BEN);
        assertThat(table.refusal(ANA, new Moderation.Kick(BEN))).isEqualTo("NOT_HOST");
        assertThat(table.refusal(HOST, new Moderation.Kick(CY))).isEqualTo("NO_SUCH_PLAYER");
        assertThat(table.refusal(HOST, new Moderation.Kick(HOST))).isEqualTo("BAD_REQUEST");

        table.run(HOST, new Moderation.Kick(BEN));

        assertThat(table.seen().last().toString()).contains("\"reason\":\"kicked\"", "\"gone\":[\"Ben\"]");
        assertThat(table.restartAfter(Duration.ofDays(1)).refusal(BEN, new Seating.Join("Other", null)))
                .isEqualTo("KICKED");
    }

    @Test
    void leavingFirstDoesNotDodgeAKick() {
        table.seat(BEN).run(BEN, new Seating.Leave()).run(HOST, new Moderation.Kick(BEN));

        assertThat(table.refusal(BEN, new Seating.Join(BEN, null))).isEqualTo("KICKED");
    }

    @Test
    void onlyAnOfflinePlayerIsRemovedAndMayComeBack() {
        table.seat(ANA, BEN).online(ANA);
        assertThat(table.refusal(HOST, new Seating.Remove(ANA, null))).isEqualTo("PLAYER_ONLINE");

        assertThat(table.run(HOST, new Seating.Remove(BEN, null)).seen().ids()).containsExactly(ANA);
        assertThat(table.seat(BEN).seen().ids()).containsExactly(ANA, BEN);
    }

    @Test
    void anInvitationOnlyRoomNeedsTheKeyWhichNoViewShows() {
        table.seat(ANA).configure("seating", "invite");
        String key = table.room().state().part(HostChoices.class).invitation();

        assertThat(table.refusal(BEN, new Seating.Join(BEN, null))).isEqualTo("INVITE_ONLY");
        assertThat(table.refusal(BEN, new Seating.Join(BEN, key.substring(1)))).isEqualTo("INVITE_ONLY");
        table.run(BEN, new Seating.Join(BEN, key))
                .run(ANA, new Seating.Join("Anna", null))
                .playedBy(HOST)
                .end();

        assertThat(table.seen().ids()).containsExactly(ANA, BEN, HOST);
        assertThat(table.receivedBy(HOST).toString()).doesNotContain(key);
    }

    @Test
    void aLockedRoomTakesNobodyEvenWithTheKey() {
        table.configure("seating", "locked");

        assertThat(table.refusal(
                        BEN,
                        new Seating.Join(
                                BEN,
                                table.room().state().part(HostChoices.class).invitation())))
                .isEqualTo("SEATING_LOCKED");
    }

    @Test
    void theHostAddsAFewBotsWithNamesOfTheirOwn() {
        table.run(ANA, new Seating.Join("bot 1", null));
        assertThat(table.refusal(ANA, new Seating.AddBot(Skill.EASY))).isEqualTo("NOT_HOST");
        Stream.of(Skill.values()).forEach(skill -> table.run(HOST, new Seating.AddBot(skill)));
        String bot = table.seen().ids().get(1);

        assertThat(table.seen().seat(bot).toString())
                .contains("\"name\":\"Bot 2\"", "\"bot\":true", "\"skill\":\"easy\"");
        assertThat(table.refusal(HOST, new Seating.AddBot(Skill.EASY))).isEqualTo("ROOM_FULL");
        assertThat(table.run(HOST, new Moderation.Kick(bot)).seen().ids())
                .hasSize(3)
                .doesNotContain(bot);
    }

    @Test
    void aRoundNeedsAPlayer() {
        assertThat(table.refusal(HOST, new Rounds.Start())).isEqualTo("NOT_PLAYING");
    }

    @Test
    void onlyTheHostRemovesOrHandsOver() {
        table.seat(ANA, BEN);

        assertThat(table.refusal(ANA, new Seating.Remove(BEN, null))).isEqualTo("NOT_HOST");
        assertThat(table.refusal(ANA, new Hosting.HandOver(ANA))).isEqualTo("NOT_HOST");
    }

    @Test
    void aBotNeedsAFreeSeat() {
        table.seat(ANA).configure("maxPlayers", 1);

        assertThat(table.refusal(HOST, new Seating.AddBot(Skill.EASY))).isEqualTo("ROOM_FULL");
    }

    @Test
    void comingAndGoingDuringOneRoundIsBounded() {
        table.playedBy(ANA);
        IntStream.range(1, 300).forEach(passer -> table.seat("P" + passer).run("P" + passer, new Seating.Leave()));

        assertThat(table.refusal(BEN, new Seating.Join(BEN, null))).isEqualTo("ROOM_FULL");
        assertThat(table.seat("P1").end().start().seat(BEN).seen().ids()).containsExactly(ANA, "P1", BEN);
    }

    @Test
    void aLockedRoomRemembersThatItWasByInvitationAndKeepsTheKey() {
        String key = table.configure("seating", "invite")
                .room()
                .state()
                .part(HostChoices.class)
                .invitation();
        assertThat(table.configure("listed", true)
                        .room()
                        .state()
                        .part(HostChoices.class)
                        .invitation())
                .isEqualTo(key);

        assertThat(table.configure("seating", "locked")
                        .seenBy(HOST)
                        .at("/settings/unlocksTo")
                        .asString())
                .isEqualTo("invite");
        table.configure("seating", "invite").run(BEN, new Seating.Join(BEN, key));
        assertThat(table.seen().ids()).containsExactly(BEN);
    }

    @Test
    void nobodyIsRemovedWhileTheOtherNodesCannotBeHeard() {
        Table room = Table.wordle("spill").seat(ANA).cutOffFromOtherNodes();

        assertThat(room.refusal(HOST, new Seating.Remove(ANA, null))).isEqualTo("PLAYER_ONLINE");
    }
}
