package tilerace.view;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.PastRounds.replay;
import static tilerace.room.PastRounds.review;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;
import static tilerace.room.Table.SPECTATOR;
import static tilerace.room.Table.fields;
import static tilerace.room.Table.wordle;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilerace.review.Results;
import tilerace.review.Reviews;
import tilerace.room.Pupil;
import tilerace.room.Table;
import tilerace.room.rules.Claiming;
import tilerace.room.rules.Command;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Moderation;
import tilerace.room.rules.Pupils;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tilerace.testkit.Follower;
import tilerace.text.Refusal;
import tools.jackson.databind.JsonNode;

/** Homework: only the owner sees other people's seats. */
class PrivateSeatsTest {
    private static final List<Pupil> PUPILS = List.of(new Pupil("Lucía", "AAA222"), new Pupil("Omar", "BBB333"));
    private static final List<String> VIEWERS = List.of(HOST, ANA, BEN, CY, SPECTATOR);

    private static Table homework() {
        return wordle("spill those", "challenge", true, "rivalsSee", "nothing", "wordCount", 2);
    }

    private static Command pin(int pupil) {
        return new Seating.Join(null, null, PUPILS.get(pupil).pin());
    }

    private static String summary(Table table, String viewer) {
        return Table.JSON.mapper().writeValueAsString(RoomSummary.of(table.room(), viewer, table.now()));
    }

    private static Stream<JsonNode> ownSeats(Table table, String viewer) {
        return table.receivedBy(viewer).stream()
                .flatMap(message -> message.path("seats").valueStream());
    }

    /** Two classes in which only the other pupil's marks differ look the same to Ana, but for the count of events. */
    @Test
    void aPupilCannotTellHowAnotherDid() {
        Table better = homework().playedBy(ANA, BEN).play(ANA, "hello", "spill", "those");
        Table worse = homework().playedBy(ANA, BEN).play(ANA, "hello", "spill", "those");
        better.play(BEN, "spill", "those").end();
        worse.play(BEN, "label", "geese", "spill").end();

        assertThat(ownSeats(better, ANA).toList())
                .isNotEmpty()
                .isEqualTo(ownSeats(worse, ANA).toList());
        assertThat(summary(better, ANA))
                .isEqualTo(summary(worse, ANA)
                        .replace(worse.room().code(), better.room().code()));
        assertThat(better.seen(HOST).ranks()).containsExactly(2, 1);
        assertThat(worse.seen(HOST).ranks()).containsExactly(1, 2);
    }

    @Test
    void anOpenRoundAfterHomeworkDoesNotShowItsPoints() {
        Table table = homework().playedBy(ANA, BEN).play(ANA, "spill", "those").end();
        assertThat(table.seen(HOST).scores()).containsExactly(2, 0);

        table.configure("challenge", false, "rivalsSee", "results").start();

        assertThat(table.seen(BEN).scores()).containsExactly(0, 0);
    }

    @Test
    void privateSeatsGiveTheOwnerNoLookAtTheDaysWord() {
        Table table = wordle("spill", "challenge", true, "rivalsSee", "nothing").start();

        assertThat(table.seen().round().has("daily")).isTrue();
        assertThat(new Results(table.storage()).running(table.room())).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void whateverHappensNobodyIsSentAnothersSeatAndEveryFoldIsRight(int seed) {
        Table table = homework().start();
        Random random = new Random(seed);
        for (int step = 0; step < 80; step++) {
            String guest = List.of(ANA, BEN, CY).get(random.nextInt(3));
            try {
                switch (random.nextInt(16)) {
                    case 0, 1, 2, 3 -> table.seat(guest);
                    case 4 -> table.run(guest, random.nextBoolean() ? new Seating.Leave() : new Rounds.Resign(null));
                    case 5 -> table.run(HOST, new Moderation.Kick(guest));
                    case 6, 7 -> table.run(HOST, new Moderation.Unkick(guest));
                    case 8 -> table.run(HOST, new Moderation.Rename(guest, guest + step));
                    case 9 -> table.run(HOST, random.nextBoolean() ? new Rounds.End(null) : new Rounds.Start());
                    default ->
                        table.play(guest, List.of("spill", "those", "hello").get(random.nextInt(3)));
                }
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage()).doesNotContain(ANA, BEN, CY);
            }
        }
        if (table.room().state().playing()) {
            table.end();
        }

        assertThat(table.receivedBy(HOST).toString()).contains(ANA, BEN, CY, "\"rank\"");
        for (String viewer : List.of(ANA, BEN, CY, SPECTATOR)) {
            String all = "" + table.receivedBy(viewer) + table.seenBy(viewer) + summary(table, viewer)
                    + replay(table, 1, viewer) + review(table, 1, viewer);
            assertThat(all)
                    .doesNotContain(Stream.of(ANA, BEN, CY)
                            .filter(other -> !other.equals(viewer))
                            .toList())
                    .doesNotContain("\"rank\"", "\"standing\"")
                    .doesNotContainPattern("\"score\":[1-9]");
        }
        assertFoldsAreRight(table);
    }

    private static void assertFoldsAreRight(Table table) {
        for (String viewer : VIEWERS) {
            Follower follower = new Follower();
            table.receivedBy(viewer).forEach(follower::accept);
            assertThat(follower.room().path("seats").findValues("name"))
                    .as(viewer)
                    .isEqualTo(table.seenBy(viewer).get("seats").findValues("name"));
            assertThat(follower.room().path("seats").findValues("version"))
                    .as(viewer)
                    .isEqualTo(table.seenBy(viewer).get("seats").findValues("version"));
            assertThat(follower.room().path("counts"))
                    .as(viewer)
                    .isEqualTo(table.seenBy(viewer).path("counts"));
        }
    }

    @Test
    void aSharedTabletShowsOnlyThePupilWhoHasItNow() {
        Table table = homework().run(HOST, new Pupils.PutRoster(PUPILS)).start();
        table.run(ANA, pin(0)).play(ANA, "label", "spill").run(ANA, new Seating.Leave());
        assertThat(table.seen(ANA).ids()).isEmpty();

        table.run(ANA, pin(1)).play(ANA, "hello").run(BEN, pin(0)).play(BEN, "geese");
        assertThat(table.seen().snapshot().get("counts").toString())
                .isEqualTo("{\"pupils\":2,\"started\":2,\"done\":0}");
        assertThat(table.seen(HOST).drawn(BEN)).isEqualTo("playing 3: geese AAACC");

        table.end();
        assertThat(replay(table, 1, ANA).toString())
                .contains("Omar", "hello")
                .doesNotContain("Lucía", "label", "geese");
        assertThat(replay(table, 1, BEN).toString()).contains("label", "geese").doesNotContain("Omar", "hello");
        assertThat(review(table, 1, BEN).boards()).map(Reviews.Notes::name).containsExactly("Lucía");
        assertFoldsAreRight(table);
    }

    @Test
    void noRefusalTellsWhoIsHere() {
        Table table = homework().playedBy(ANA).run(BEN, new Seating.Join(ANA, null));

        assertThat(table.refusal(CY, new Claiming.Claim(ANA)))
                .isEqualTo(table.refusal(CY, new Claiming.Claim("nobody")));
    }

    @Test
    void homeworkStaysPrivateWhateverTheRoomBecomes() {
        Table table = homework().playedBy(ANA, BEN).play(BEN, "label").configure("rivalsSee", "results");
        assertThat(table.end().seen(ANA).ids()).containsExactly(ANA);

        table.start();
        assertThat(replay(table, 1, ANA).toString()).doesNotContain(BEN, "label");
        assertFoldsAreRight(table);
    }

    @Test
    void aRoomThatTurnsPrivateTakesBackItsSeatsAndItsEarlierRounds() {
        Table table = wordle("spill").playedBy(ANA, BEN).end();
        assertThat(table.refusal(HOST, new Hosting.Configure(fields("rivalsSee", "nothing"))))
                .isEqualTo("BAD_SETTINGS");

        table.configure("challenge", true, "rivalsSee", "nothing");
        assertThat(replay(table, 1, ANA).toString()).doesNotContain(BEN);
        assertFoldsAreRight(table);
    }

    @Test
    void theDueDateMovesWhileItIsOpen() {
        Table table = homework()
                .configure("days", 2)
                .start()
                .after(Duration.ofDays(1))
                .configure("days", 5);

        assertThat(table.seen().secondsUntil("endsAt"))
                .isEqualTo(Duration.ofDays(4).toSeconds());
        assertThat(table.after(Duration.ofDays(3)).seen().over()).isFalse();
        assertThat(table.after(Duration.ofDays(1)).seen().over()).isTrue();
    }
}
