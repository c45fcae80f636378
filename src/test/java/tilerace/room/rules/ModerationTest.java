package tilerace.room.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.wordle;

import org.junit.jupiter.api.Test;
import tilerace.room.Table;

class ModerationTest {
    private final Table table = Table.wordle("spill").playedBy(ANA, BEN, CY);

    private String name(String id) {
        return table.seen().seat(id).get("name").asString();
    }

    @Test
    void aSolverWhoIsKickedWinsNothingAndTheOthersMoveUp() {
        table.play(ANA, "spill")
                .play(BEN, "spill")
                .run(HOST, new Moderation.Kick(ANA))
                .play(CY, "spill");

        assertThat(table.seen().ranks()).containsExactly(0, 1, 2);
        assertThat(table.seen().scores()).containsExactly(0, 3, 2);
    }

    @Test
    void aKickAfterTheRoundTakesThePlaceAndTheScoreAndCanBeUndone() {
        table.play(ANA, "spill").play(BEN, "spill").end().run(HOST, new Moderation.Kick(ANA));
        assertThat(table.seen().ranks()).containsExactly(0, 1, 0);
        assertThat(table.seen().scores()).containsExactly(0, 2, 0);
        assertThat(table.seen().seat(ANA).get("kicked").asBoolean()).isTrue();

        table.run(HOST, new Moderation.Kick(ANA)).start().run(HOST, new Moderation.Unkick(ANA));
        assertThat(name(ANA)).isEqualTo(ANA);

        assertThat(table.seat(ANA).seen().seat(ANA).get("score").asInt()).isEqualTo(3);
        assertThat(table.refusal(HOST, new Moderation.Unkick(ANA))).isEqualTo("NO_SUCH_PLAYER");
    }

    @Test
    void aKickInSurvivalTakesAllThePoints() {
        Table round = Table.bridge("UDD", "pace", "survival")
                .playedBy(ANA, BEN)
                .play(ANA, "U")
                .play(BEN, "U");

        round.run(HOST, new Moderation.Kick(ANA)).end();

        assertThat(round.seen().board(ANA).get("points").asInt()).isZero();
        assertThat(round.seen().ranks()).containsExactly(0, 1);
    }

    @Test
    void someoneWhoHasLeftCanBeKickedAndLosesTheirNameToo() {
        table.run(ANA, new Seating.Leave()).run(HOST, new Moderation.Kick(ANA));

        assertThat(name(ANA)).isEqualTo("Removed player");
        assertThat(table.refusal(ANA, new Seating.Join("Again", null))).isEqualTo("KICKED");
    }

    @Test
    void aGivenNameStaysThroughLeavingAndComingBack() {
        table.run(HOST, new Moderation.Rename(ANA, " Anna  K "));
        assertThat(table.refusal(ANA, new Seating.Join(ANA, null))).isEqualTo("NAME_LOCKED");

        table.end().run(ANA, new Seating.Leave()).start().seat(ANA);

        assertThat(name(ANA)).isEqualTo("Anna K");
        assertThat(table.seen().seat(ANA).get("renamed").asBoolean()).isTrue();
    }

    @Test
    void aGivenNameIsCheckedLikeAnyOther() {
        assertThat(table.refusal(HOST, new Moderation.Rename(ANA, "BEN"))).isEqualTo("NAME_TAKEN");
        assertThat(table.refusal(HOST, new Moderation.Rename(ANA, " "))).isEqualTo("BAD_NAME");
        assertThat(table.refusal(BEN, new Moderation.Rename(ANA, "Mud"))).isEqualTo("NOT_HOST");
    }

    @Test
    void forceRemovesSomeoneWhoIsOnlineAndTheyMayReturn() {
        assertThat(table.online(HOST, ANA).refusal(HOST, new Seating.Remove(ANA, false)))
                .isEqualTo("PLAYER_ONLINE");

        assertThat(table.run(HOST, new Seating.Remove(ANA, true))
                        .seen()
                        .seat(ANA)
                        .has("left"))
                .isTrue();
        assertThat(table.seat(ANA).seen().seat(ANA).has("left")).isFalse();
    }

    @Test
    void clearingMakesRoomForTheNextClassAndStartsItsSeriesFromOne() {
        Table lesson = Table.wordle("spill", "rounds", 3, "maxPlayers", 2)
                .playedBy(HOST, ANA)
                .play(HOST, "spill");
        assertThat(lesson.refusal(HOST, new Hosting.ClearSeats())).isEqualTo("ROUND_RUNNING");

        lesson.end().run(HOST, new Hosting.ClearSeats()).afterSeconds(600);

        assertThat(lesson.seen().ids()).containsExactly(HOST);
        assertThat(lesson.seen().scores()).containsExactly(0);
        assertThat(lesson.playedBy(BEN).seen().round().at("/series/number").asInt())
                .isOne();
    }

    @Test
    void liftingAKickBringsBackNoScoreFromBeforeEverybodyStartedFromZero() {
        table.play(ANA, "spill").play(BEN, "spill").end().run(HOST, new Moderation.Kick(ANA));
        table.configure("rounds", 2).start().end().run(HOST, new Moderation.Unkick(ANA));

        assertThat(table.seen().seat(ANA).get("score").asInt()).isZero();

        table.start().play(BEN, "spill").end().run(HOST, new Moderation.Kick(BEN));
        table.run(HOST, new Hosting.ClearSeats()).seat(BEN);
        assertThat(table.seen().seat(BEN).get("score").asInt()).isZero();
    }

    @Test
    void whoeverIsLetBackInHasTheirSeatAndTheirSolveThoughTheSeatsAreLocked() {
        table.play(ANA, "spill")
                .play(BEN, "spill")
                .configure("seating", "locked")
                .run(HOST, new Moderation.Kick(ANA));

        table.run(HOST, new Moderation.Unkick(ANA));

        assertThat(table.seen().seat(ANA).has("left")).isFalse();
        assertThat(table.seen().ranks()).containsExactly(1, 2, 0);
        assertThat(table.end().seen().scores()).containsExactly(3, 2, 0);
    }

    @Test
    void theHostCanGiveANameThatTheFilterRefuses() {
        Table family = wordle("spill", "familyFriendly", true).seat(ANA);

        assertThat(family.refusal(ANA, new Seating.Join("Dick", null))).isEqualTo("BAD_NAME");
        assertThat(family.run(HOST, new Moderation.Rename(ANA, "Dick"))
                        .seen()
                        .seat(ANA)
                        .get("name")
                        .asString())
                .isEqualTo("Dick");
    }
}
